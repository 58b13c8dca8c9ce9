// What crises, mutation events and strain cards do to a model.
import { CUBES_LOST } from '../../cards/crises/unacceptable-losses.js';
import { FULL } from '../../model/state.js';
import { type Chance, Pick } from './chance.js';
import { noteEradication } from './cubes.js';
import { infect, infectAll, revealBottomCity } from './infect.js';
import type { Model } from './model.js';
import { bitOf, Disease, Ending, Missing, suitOf, ThreatCard } from './numbers.js';

/** The cities that Mutation Spreads reaches, and the cubes that Unacceptable Loss takes. */
const SPREAD_CITIES = 3;
const STRAIN_CUBES_LOST = 4;

/** Resolves a crisis or a mutation event. */
export function resolveCrisis(model: Model, card: ThreatCard, chance: Chance): void {
  const decks = model.editDecks();
  const here = model.cityOf(model.player);
  decks.crisis = Missing.None;
  switch (card) {
    case ThreatCard.LimitedOptions:
    case ThreatCard.PlanesGrounded:
      decks.crisis = card;
      return;
    case ThreatCard.LogisticsFailure:
      decks.infectSteps++;
      return;
    case ThreatCard.HotSpot:
      return fillBottomCity(model, chance);
    case ThreatCard.Contamination:
      return infectAll(model, model.game.board.neighbors[here]!, suitOf(here));
    case ThreatCard.UnacceptableLosses:
      return loseCubes(model, revealBottomCity(model, chance));
    case ThreatCard.MutationIntensifies:
      return raiseCities(model, Disease.Purple, FULL - 1);
    case ThreatCard.MutationThreatens:
      return mutate(model, FULL, chance);
    case ThreatCard.MutationSpreads:
      for (let city = 0; city < SPREAD_CITIES; city++) mutate(model, 1, chance);
  }
}

/** An epidemic's Infect step. */
export function fillBottomCity(model: Model, chance: Chance): void {
  const city = revealBottomCity(model, chance);
  if (city !== Missing.None) infect(model, city, suitOf(city), FULL);
}

/** Places purple cubes in the city of the bottom infection card. */
export function mutate(model: Model, count: number, chance: Chance): void {
  if (model.isOver() || model.isEradicated(Disease.Purple)) return;
  const city = revealBottomCity(model, chance);
  if (city !== Missing.None) infect(model, city, Disease.Purple, count);
}

/** After a strain card's Infect step. The first one fixes the strain. */
export function beginStrainCard(model: Model, card: ThreatCard, chance: Chance): void {
  model.editExpansion({ risingCard: card });
  if (model.expansion.strain !== Missing.None || model.isOver()) return;
  const cubes = model.game.board.regionSizes.map((_, color) => model.onBoard(color));
  const tied = cubes.flatMap((count, color) => (count === Math.max(...cubes) ? [color] : []));
  model.editExpansion({ strain: tied[tied.length > 1 ? chance.pick(Pick.Strain, tied.length) : 0]! });
}

/** Just before a strain card's Intensify. */
export function finishStrainCard(model: Model): void {
  const { risingCard, strain, strainCards } = model.expansion;
  if (risingCard === ThreatCard.HiddenPocket) reopenPockets(model, strain);
  if (risingCard === ThreatCard.UncountedPopulations) raiseCities(model, strain, 1);
  if (risingCard === ThreatCard.UnacceptableLoss)
    model.addSupply(strain, -Math.min(STRAIN_CUBES_LOST, model.supply(strain)));
  model.editExpansion({ risingCard: Missing.None, strainCards: strainCards | bitOf(risingCard) });
}

function reopenPockets(model: Model, strain: number): void {
  if (!model.isEradicated(strain)) return;
  model.eradicated &= ~(1 << strain);
  for (const city of model.decks.discard()) if (suitOf(city) === strain) infect(model, city, strain, 1);
  noteEradication(model, strain);
}

/** Adds a cube to every city that has exactly `cubes`. */
function raiseCities(model: Model, color: number, cubes: number): void {
  for (const city of model.game.board.cities)
    if (model.cubes(city, color) === cubes) infect(model, city, color, 1);
}

function loseCubes(model: Model, city: number): void {
  if (city === Missing.None) return;
  if (model.supply(suitOf(city)) < CUBES_LOST) model.ending = Ending.Cubes + suitOf(city);
  else model.addSupply(suitOf(city), -CUBES_LOST);
}

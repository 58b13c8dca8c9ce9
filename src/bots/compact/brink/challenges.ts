// Virulent Strain and Mutation.
import { FULL } from '../../../model/state.js';
import { type Chance, Pick } from '../chance.js';
import { noteEradication } from '../cubes.js';
import { infect, revealBottomCity } from '../infect.js';
import type { Model } from '../model.js';
import { bitOf, Disease, Missing, placeOf, Size, suitOf, ThreatCard } from '../numbers.js';
import { isVirulent, strainHas } from './facts.js';

/** The cities that Mutation Spreads reaches, and the cubes that Unacceptable Loss takes. */
const SPREAD_CITIES = 3;
const STRAIN_CUBES_LOST = 4;

export function resolveMutationEvent(model: Model, card: ThreatCard, chance: Chance): void {
  if (card === ThreatCard.MutationIntensifies) raiseCities(model, Disease.Purple, FULL - 1);
  else if (card === ThreatCard.MutationThreatens) mutate(model, FULL, chance);
  else for (let city = 0; city < SPREAD_CITIES; city++) mutate(model, 1, chance);
}

export function resolveInfectionCard(model: Model, card: number, chance: Chance): void {
  if (card >= Size.Cities) return mutate(model, 1, chance);
  const color = suitOf(card);
  const isChronic = strainHas(model, ThreatCard.ChronicEffect, color) && model.cubes(card, color) === 0;
  infect(model, card, color, isChronic ? 2 : 1);
  if (model.isOver()) return;
  const decks = model.editDecks();
  if (strainHas(model, ThreatCard.RateEffect, color) && !decks.stepExtended && !model.isEradicated(color)) {
    decks.stepSize++;
    decks.stepExtended = true;
  }
  if (model.game.board.diseases > Disease.Purple && model.cubes(card, Disease.Purple) > 0)
    infect(model, card, Disease.Purple, 1);
}

/** Notes a Treat, which frees the pawns that Government Interference holds. */
export function noteTreat(model: Model, city: number, color: number): void {
  if (!isVirulent(model)) return;
  const { treated } = model.expansion;
  const place = placeOf(city, color);
  if (!treated.includes(place)) model.editExpansion({ treated: [...treated, place] });
}

/** Places purple cubes in the city of the bottom infection card. */
function mutate(model: Model, count: number, chance: Chance): void {
  if (model.isOver() || model.isEradicated(Disease.Purple)) return;
  const city = revealBottomCity(model, chance);
  if (city !== Missing.None) infect(model, city, Disease.Purple, count);
}

/** After a strain card's Infect step. The first one fixes the strain. */
export function beginStrainCard(model: Model, card: ThreatCard, chance: Chance): void {
  if (card === ThreatCard.Epidemic) return;
  model.editExpansion({ risingCard: card, strainOrder: [...model.expansion.strainOrder, card] });
  if (model.expansion.strain !== Missing.None || model.isOver()) return;
  const cubes = model.game.board.regionSizes.map((_, color) => model.onBoard(color));
  const tied = cubes.flatMap((count, color) => (count === Math.max(...cubes) ? [color] : []));
  model.editExpansion({ strain: tied[tied.length > 1 ? chance.pick(Pick.Strain, tied.length) : 0]! });
}

/** Just before a strain card's Intensify. */
export function finishStrainCard(model: Model): void {
  const { risingCard, strain, strainCards } = model.expansion;
  if (risingCard === Missing.None) return;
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

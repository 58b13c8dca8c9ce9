// What crises and epidemics do to a model.
import { CUBES_LOST } from '../../cards/crises/unacceptable-losses.js';
import { FULL } from '../../model/state.js';
import type { Chance } from './chance.js';
import { infect, infectAll, revealBottomCity } from './infect.js';
import type { Model } from './model.js';
import { Ending, Missing, suitOf, ThreatCard } from './numbers.js';

/** Resolves a drawn card that is no epidemic. */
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
    default:
      return model.game.box!.resolveCard(model, card, chance);
  }
}

/** An epidemic's Infect step. */
export function fillBottomCity(model: Model, chance: Chance): void {
  const city = revealBottomCity(model, chance);
  if (city !== Missing.None) infect(model, city, suitOf(city), FULL);
}

function loseCubes(model: Model, city: number): void {
  if (city === Missing.None) return;
  if (model.supply(suitOf(city)) < CUBES_LOST) model.ending = Ending.Cubes + suitOf(city);
  else model.addSupply(suitOf(city), -CUBES_LOST);
}

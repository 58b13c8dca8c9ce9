// What On the Brink's cards, and the planner, read off a model.
import { discardedCards } from '../facts.js';
import type { Model } from '../model.js';
import { bitOf, Disease, Phase, placeOf, Role, suitOf, ThreatCard } from '../numbers.js';
import { Exchange, TurnFlag } from './state.js';

/** Whether a strain card's lasting effect holds for a color. */
export function strainHas({ expansion }: Model, card: ThreatCard, color: number): boolean {
  return color === expansion.strain && (expansion.strainCards & bitOf(card)) !== 0;
}

export function holdsPawns({ expansion }: Model): boolean {
  return (expansion.strainCards & bitOf(ThreatCard.GovernmentInterference)) !== 0;
}

/** A purple cure must keep a card, to name a city with purple cubes. */
export function hasSamplesFor(model: Model, seat: number, color: number): boolean {
  if (color === Disease.Purple && model.game.cureCards[seat]! <= Exchange.Cards) return false;
  return (
    model.game.roles[seat] === Role.FieldOperative && model.expansion.samples[color]! >= Exchange.Samples
  );
}

/** Whether purple stands between the team and a win: it is on the board, and not cured. */
export function purpleRemains(model: Model): boolean {
  const inPlay = model.game.board.diseases > Disease.Purple;
  return inPlay && model.onBoard(Disease.Purple) > 0 && !model.isCured(Disease.Purple);
}

/** Whether an Archivist could recover the card of a city in this turn. */
export function canRecover(model: Model, city: number): boolean {
  return (
    !(model.expansion.flags & TurnFlag.Recovered) && (discardedCards(model, suitOf(city)) & bitOf(city)) !== 0
  );
}

/** Whether the current player is an Epidemiologist who may still collect a card. */
export function canCollect({ game, player, phase, expansion }: Model): boolean {
  return (
    game.roles[player] === Role.Epidemiologist &&
    phase <= Phase.Draw &&
    !(expansion.flags & TurnFlag.Collected)
  );
}

export function hasHospital(model: Model, pawn: number): boolean {
  return (model.expansion.flags & TurnFlag.MobileHospital) !== 0 && pawn === model.player;
}

/** Whether Government Interference keeps pawns from leaving a city. */
export function isUnderInterference(model: Model, city: number): boolean {
  if (!holdsPawns(model)) return false;
  const { strain, treated } = model.expansion;
  return model.cubes(city, strain) > 0 && !treated.includes(placeOf(city, strain));
}

export function isVirulent({ game }: Model): boolean {
  return game.board.ruleset.strainCards.length > 0;
}

export function hasFlag({ expansion }: Model, flag: TurnFlag): boolean {
  return (expansion.flags & flag) !== 0;
}

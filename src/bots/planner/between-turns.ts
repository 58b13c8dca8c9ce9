// The choices that come between turns: discards, events and the order of crises. `rolloutMove` is a quick answer,
// used inside sampled futures. `alternatives` lists what else is worth weighing when the choice is real.
import { nextCrises } from '../compact/facts.js';
import type { Model } from '../compact/model.js';
import { eventOf, Kind, type Move, moveOf } from '../compact/move.js';
import { EventCard, Phase } from '../compact/numbers.js';
import { cheapestDiscard, discardChoices } from './discards.js';
import {
  airlifts,
  forecastOrders,
  protections,
  resilientPopulations,
  riskOf,
  safestOrder,
} from './events.js';
import type { Scoring } from './score/scoring.js';

/** Levels of `riskOf`. */
const Risk = {
  /** The rollout policy airlifts a pawn to the rescue, and plays events between infection cards. */
  Grave: 0.5,
  /** It plays an event that protects. */
  High: 0.15,
  /** Such an event is worth weighing, and the policy plays it sooner than lose a card. */
  Low: 0.04,
};

/** The move to make when the game rests outside a turn's actions. */
export function rolloutMove(model: Model, scoring: Scoring): Move {
  if (model.decks.forecast > 0 || model.discarder() < 0) return guardingMove(model);
  scoring.prepare(model);
  const seat = model.discarder();
  if (model.hand(seat, EventCard.Suit) === 0) return cheapestDiscard(model, scoring);
  const protection = protections(model).find((move) => model.holds(seat, eventOf(move)));
  if (protection !== undefined && riskOf(model) > Risk.Low) return protection;
  return discardChoices(model, scoring)[0]!.move;
}

/** The same, for a search that ignores the hand limit. */
export function guardingMove(model: Model): Move {
  const { decks, phase } = model;
  if (decks.forecast > 0) return safestOrder(model);
  if (phase === Phase.ChooseCrisis) return moveOf(Kind.ResolveCrisis, Math.min(...decks.pending));
  if (model.events === 0) return Kind.Continue;
  if (phase === Phase.Intensify) return resilientPopulations(model)[0] ?? Kind.Continue;
  if (phase !== Phase.Infect) return Kind.Continue;
  const risk = riskOf(model);
  if (risk <= (decks.infected === 0 ? Risk.High : Risk.Grave)) return Kind.Continue;
  return protections(model)[0] ?? (risk > Risk.Grave ? airlifts(model)[0] : undefined) ?? Kind.Continue;
}

/** The moves that are worth weighing against the rollout policy's, when no discard is due. */
export function alternatives(model: Model): Move[] {
  const { decks, phase } = model;
  if (decks.forecast > 0) return forecastOrders(model);
  if (phase === Phase.ChooseCrisis) return nextCrises(model).map((card) => moveOf(Kind.ResolveCrisis, card));
  if (phase === Phase.Intensify) return [Kind.Continue, ...resilientPopulations(model).slice(0, 3)];
  if (phase !== Phase.Infect || riskOf(model) < (decks.infected === 0 ? Risk.Low : Risk.High)) return [];
  return [Kind.Continue, ...protections(model), ...airlifts(model).slice(0, 2)];
}

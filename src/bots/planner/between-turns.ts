// The choices that come between turns: discards, events and the order of crises. `rolloutMove` is a quick answer, used
// inside sampled futures. `alternatives` lists what else is worth colorHarm when the choice is real.
import {
  riskOf,
  barsEvents,
  forecastOrders,
  resilientPopulation,
  isBeforeInfections,
  protections,
  rescues,
  safestOrder,
} from './events.js';
import { Model } from '../compact/model.js';
import { eventOf, Kind, type Move, moveOf } from '../compact/move.js';
import { cardsOf, EventCard, firstCard, Phase, Size } from '../compact/numbers.js';
import { act } from '../compact/play.js';
import type { Scoring } from './score/scoring.js';
import { stationToMove } from './search/jobs.js';

/** Levels of `riskOf`. */
const enum Risk {
  /** The rollout policy plays an event that protects. */
  High = 0.15,
  /** Such an event is worth colorHarm, and the rollout policy plays it sooner than lose a card. */
  Low = 0.04,
}

/** The move to make when the game rests outside a turn's actions. */
export function rolloutMove(model: Model, scoring: Scoring): Move {
  if (model.decks.forecast > 0) return safestOrder(model);
  if (model.phase === Phase.ChooseCrisis) return moveOf(Kind.ResolveCrisis, Math.min(...model.decks.pending));
  if (model.discarder() >= 0) return quickDiscard(model, scoring);
  if (model.phase === Phase.Intensify) return resilientPopulation(model) ?? Kind.Continue;
  if (!isBeforeInfections(model) || model.events() === 0) return Kind.Continue;
  return (riskOf(model) > Risk.High ? protections(model)[0] : undefined) ?? Kind.Continue;
}

/** Every move worth colorHarm at such a rest, the rollout policy first. */
export function alternatives(model: Model, scoring: Scoring): Move[] {
  return [...new Set([rolloutMove(model, scoring), ...otherMoves(model, scoring)])];
}

function otherMoves(model: Model, scoring: Scoring): Move[] {
  if (model.decks.forecast > 0) return forecastOrders(model);
  if (model.phase === Phase.ChooseCrisis)
    return model.decks.pending.map((card) => moveOf(Kind.ResolveCrisis, card));
  if (model.discarder() >= 0) return discardChoices(model, scoring);
  if (model.phase === Phase.Intensify) return [Kind.Continue];
  if (!isBeforeInfections(model) || riskOf(model) < Risk.Low) return [];
  return [Kind.Continue, ...protections(model), ...rescues(model)];
}

function handOf(model: Model, seat: number): number[] {
  return Array.from({ length: Size.Suits }, (_, suit) => cardsOf(suit, model.hand(seat, suit))).flat();
}

function quickDiscard(model: Model, scoring: Scoring): Move {
  scoring.prepare(model);
  const seat = model.discarder();
  if (model.hand(seat, EventCard.Suit) === 0) return cheapestDiscard(model, scoring);
  const protection = protections(model).find((move) => model.holds(seat, eventOf(move)));
  if (protection !== undefined && riskOf(model) > Risk.Low) return protection;
  return discardChoices(model, scoring)[0]!;
}

/** A way to be rid of each card of the hand that is too large, the best first. The scoring must be prepared. */
function discardChoices(model: Model, scoring: Scoring): Move[] {
  const seat = model.discarder();
  const moves = handOf(model, seat).map((card) => discardChoice(model, card, scoring));
  // The score cannot try an event that changes a deck, so it counts that card as lost.
  const trial = (move: Move): Move => (changesDeck(move) ? moveOf(Kind.Discard, seat, eventOf(move)) : move);
  return ranked(moves, (move) => scoreAfter(model, trial(move), scoring));
}

function changesDeck(move: Move): boolean {
  return eventOf(move) === EventCard.Forecast || eventOf(move) === EventCard.ResilientPopulation;
}

/** The best way to be rid of a card: an event is played if it can be. */
function discardChoice(model: Model, card: number, scoring: Scoring): Move {
  const plays = card >= EventCard.Airlift && !barsEvents(model) ? playsOf(model, card) : [];
  if (plays.length === 0) return moveOf(Kind.Discard, model.discarder(), card);
  return plays.length === 1 ? plays[0]! : ranked(plays, (move) => scoreAfter(model, move, scoring))[0]!;
}

function playsOf(model: Model, event: EventCard): Move[] {
  const { board, roles } = model.game;
  if (event === EventCard.GovernmentGrant) {
    const sites = board.cities.filter((city) => !model.hasStation(city));
    return sites.map((city) => moveOf(Kind.GovernmentGrant, city, stationToMove(model, city)));
  }
  if (event === EventCard.Airlift) {
    return roles.flatMap((_, pawn) =>
      board.cities
        .filter((city) => city !== model.cityOf(pawn))
        .map((city) => moveOf(Kind.Airlift, pawn, city)),
    );
  }
  return [resilientPopulation(model), ...protections(model)].filter(
    (move): move is Move => move !== undefined && eventOf(move) === event,
  );
}

/** The discard that costs the least score. The scoring must be prepared. */
export function cheapestDiscard(model: Model, scoring: Scoring): Move {
  const seat = model.discarder();
  let best: Move = Kind.Nothing;
  let least = Infinity;
  for (let suit = 0; suit < Size.Suits; suit++) {
    for (let cards = model.hand(seat, suit); cards; cards &= cards - 1) {
      const card = firstCard(suit, cards);
      const loss = scoring.worthOfCard(model, seat, card);
      if (loss >= least) continue;
      best = moveOf(Kind.Discard, seat, card);
      least = loss;
    }
  }
  return best;
}

let scratch: Model | undefined;

function scoreAfter(model: Model, move: Move, scoring: Scoring): number {
  scratch ??= new Model(model.game, model.stations, model.decks);
  act(scratch.copy(model), move);
  return scoring.score(scratch);
}

function ranked(moves: readonly Move[], scoreOf: (move: Move) => number): Move[] {
  const scored = moves.map((move) => ({ move, score: scoreOf(move) }));
  return scored.sort((a, b) => b.score - a.score).map(({ move }) => move);
}

// The ways to get a hand under its limit. The scoring must be prepared for each of these functions.
import { spendEvent } from '../compact/events.js';
import { handOf, isClosed } from '../compact/facts.js';
import type { Model } from '../compact/model.js';
import { eventOf, Kind, type Move, moveOf } from '../compact/move.js';
import { EventCard, firstCard, Size } from '../compact/numbers.js';
import { act } from '../compact/play.js';
import { reExaminations } from './brink/events.js';
import { mayPlay, protections, resilientPopulations } from './events.js';
import type { Scoring } from './score/scoring.js';
import { stationToMove } from './search/jobs.js';

/** The discard that costs the least score. */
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

export interface ScoredMove {
  readonly move: Move;
  readonly score: number;
}

/** A way to be rid of each card of the hand that is too large, the best first. An event is played if it can be. */
export function discardChoices(model: Model, scoring: Scoring): ScoredMove[] {
  const seat = model.discarder();
  const moves = handOf(model, seat).map((card) => {
    const plays = card >= EventCard.Airlift && mayPlay(model, card) ? playsOf(model, card) : [];
    return plays.length > 1
      ? ranked(model, plays, scoring)[0]!.move
      : (plays[0] ?? moveOf(Kind.Discard, seat, card));
  });
  return ranked(model, moves, scoring);
}

/** Moves by the score that they leave, the best first. */
export function ranked(model: Model, moves: readonly Move[], scoring: Scoring): ScoredMove[] {
  const after = model.clone();
  const scored = moves.map((move) => {
    after.copy(model);
    // The score cannot see what a Forecast shows, so it counts that card as lost.
    if (move === Kind.Forecast) spendEvent(after, EventCard.Forecast);
    else act(after, move);
    return { move, score: scoring.score(after) };
  });
  return scored.sort((a, b) => b.score - a.score);
}

function playsOf(model: Model, event: EventCard): Move[] {
  const { board, roles } = model.game;
  switch (event) {
    case EventCard.GovernmentGrant:
      return board.cities
        .filter((city) => !model.hasStation(city))
        .map((city) => moveOf(Kind.GovernmentGrant, stationToMove(model, city), city));
    case EventCard.Airlift:
      return roles.flatMap((_, pawn) => {
        const from = model.cityOf(pawn);
        const cities = isClosed(model, from) ? [] : board.cities.filter((city) => city !== from);
        return cities.map((city) => moveOf(Kind.Airlift, pawn, city));
      });
    case EventCard.ResilientPopulation:
      return resilientPopulations(model).slice(0, 1);
    case EventCard.ReExaminedResearch:
      return reExaminations(model, Infinity);
    default:
      return protections(model).filter((move) => eventOf(move) === event);
  }
}

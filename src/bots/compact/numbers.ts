// The model's vocabulary. Everything is a small integer, so that a search allocates nothing.
//
// A card is its suit times 16 plus its rank. The suits are the ruleset's colors and then the events. A city has
// the number of its card, so `city >> 4` is its color, and a set of cards of one suit is a bit mask.
import type { AnyCrisis, AnyEvent, AnyRole } from '../../model/wide.js';

export const enum Size {
  /** Above every city's number. */
  Cities = 64,
  /** Above the number of every card that a hand can hold. */
  Cards = 80,
  Colors = 4,
  Suits = 5,
}

export const enum Seats {
  Most = 4,
}

/** No city, card or seat. It fits the seven bits that a move has for each. */
export const enum Missing {
  None = 127,
}

export const enum EventCard {
  Suit = 4,
  Airlift = 64,
  GovernmentGrant,
  OneQuietNight,
  ResilientPopulation,
  Forecast,
  BorrowedTime,
  RemoteTreatment,
}

/** In the order of `EventCard`. */
export const EVENT_IDS: readonly AnyEvent[] = [
  'airlift',
  'government-grant',
  'one-quiet-night',
  'resilient-population',
  'forecast',
  'borrowed-time',
  'remote-treatment',
];

/** The cards that are resolved when drawn. */
export const enum ThreatCard {
  Contamination = 80,
  HotSpot,
  LimitedOptions,
  LogisticsFailure,
  PlanesGrounded,
  UnacceptableLosses,
  Epidemic,
}

/** In the order of `ThreatCard`. */
export const CRISIS_IDS: readonly AnyCrisis[] = [
  'contamination',
  'hot-spot',
  'limited-options',
  'logistics-failure',
  'planes-grounded',
  'unacceptable-losses',
];

export const enum Role {
  ContingencyPlanner,
  Dispatcher,
  Generalist,
  Medic,
  OperationsExpert,
  QuarantineSpecialist,
  Researcher,
  Scientist,
}

/** In the order of `Role`. */
export const ROLE_IDS: readonly AnyRole[] = [
  'contingency-planner',
  'dispatcher',
  'generalist',
  'medic',
  'operations-expert',
  'quarantine-specialist',
  'researcher',
  'scientist',
];

/** Where a turn rests, in the order of `PHASES`, or how the game ended. */
export const enum Phase {
  Action,
  Draw,
  ChooseCrisis,
  Crisis,
  Epidemic,
  Intensify,
  Infect,
  Won,
  Lost,
}

export function suitOf(card: number): number {
  return card >> 4;
}

export function bitOf(card: number): number {
  return 1 << (card & 15);
}

/** The last card of a set that is not empty. */
export function lastCard(suit: number, mask: number): number {
  return (suit << 4) + 31 - Math.clz32(mask);
}

/** The first card of a set that is not empty. `mask &= mask - 1` then drops it. */
export function firstCard(suit: number, mask: number): number {
  return lastCard(suit, mask & -mask);
}

/** The size of a set of cards. */
export function countOf(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  return (Math.imul(nibbles, 0x1111) >> 12) & 15;
}

export function cardsOf(suit: number, mask: number): number[] {
  const cards = [];
  for (let rest = mask; rest; rest &= rest - 1) cards.push(firstCard(suit, rest));
  return cards;
}

export function ascending(a: number, b: number): number {
  return a - b;
}

// A move is an action packed into one integer: a kind and up to three arguments.
import { EventCard } from './numbers.js';

export const enum Kind {
  /** No move at all. */
  Nothing,
  /** Pawn, destination. Any number of drives and shuttle flights, by a shortest way. */
  Walk,
  /** Pawn, destination. */
  DirectFlight,
  CharterFlight,
  Dispatch,
  /** Pawn, destination, card. */
  OperationsFlight,
  /** City, the station to move or none. */
  Build,
  /** Color. */
  Treat,
  /** Giver, taker, card. */
  Share,
  /** Color, nothing, mask of cards. */
  Cure,
  /** Event. */
  Store,
  Pass,
  Continue,
  /** Seat, card. */
  Discard,
  /** Crisis. */
  ResolveCrisis,
  /** The number of an order: see `reorder`, in the third argument. */
  ArrangeForecast,
  /** The events, in the order of `EventCard`. Pawn, destination. */
  Airlift,
  /** City, the station to move or none. */
  GovernmentGrant,
  OneQuietNight,
  /** City. */
  ResilientPopulation,
  Forecast,
  BorrowedTime,
  /** City, second city or none, the first color plus four times the second. */
  RemoteTreatment,
}

export type Move = number;

export function moveOf(kind: Kind, first = 0, second = 0, third = 0): Move {
  return kind | (first << 5) | (second << 12) | (third << 19);
}

export function kindOf(move: Move): Kind {
  return move & 31;
}

export function firstOf(move: Move): number {
  return (move >> 5) & 127;
}

export function secondOf(move: Move): number {
  return (move >> 12) & 127;
}

export function thirdOf(move: Move): number {
  return move >> 19;
}

/** The card that an event's move spends. For any other move, a number below the events. */
export function eventOf(move: Move): number {
  return EventCard.Airlift + kindOf(move) - Kind.Airlift;
}

/** Puts cards in one of their orders, which are numbered from 0 in the factorial number system. */
export function reorder(cards: readonly number[], order: number): number[] {
  const rest = [...cards];
  let digits = order;
  return cards.map(() => {
    const index = digits % rest.length;
    digits = Math.floor(digits / rest.length);
    return rest.splice(index, 1)[0]!;
  });
}

/** The number with which `reorder` turns `cards` into `wanted`. */
export function orderOf(cards: readonly number[], wanted: readonly number[]): number {
  if (cards.length === 0) return 0;
  const rest = cards.filter((card) => card !== wanted[0]);
  return cards.indexOf(wanted[0]!) + cards.length * orderOf(rest, wanted.slice(1));
}

// A move is an action packed into one integer: a kind and up to three arguments.
import { EventCard, Missing } from './numbers.js';

export const enum Kind {
  /** No move at all. */
  Nothing,
  /** Pawn, destination. Any number of drives and shuttle flights, by a shortest way. Only the planner makes it. */
  Walk,
  /** Pawn, destination. */
  Drive,
  ShuttleFlight,
  DirectFlight,
  CharterFlight,
  Dispatch,
  /** Pawn, destination, card. */
  OperationsFlight,
  /** The station to move or none, city. */
  Build,
  /** Color. */
  Treat,
  TakeSample,
  /** Giver, card, taker. */
  Share,
  /** See `cureMove`. */
  Cure,
  /** A cure of purple, or with samples: see `specialCureMove`. */
  SpecialCure,
  /** Event. */
  Store,
  Recover,
  /** From here on, a move costs no action. Giver, card. */
  Collect,
  /** Color. */
  ReturnSample,
  RemoveCube,
  Pass,
  Continue,
  /** Seat, card. */
  Discard,
  /** Crisis. */
  ResolveCrisis,
  /** See `arrangeMove`. */
  ArrangeForecast,
  /** The events, in the order of `EventCard`. Pawn, destination. */
  Airlift,
  /** The station to move or none, city. */
  GovernmentGrant,
  OneQuietNight,
  /** Nothing, city. */
  ResilientPopulation,
  Forecast,
  BorrowedTime,
  /** See `remoteTreatmentMove`. */
  RemoteTreatment,
  CommercialTravelBan,
  MobileHospital,
  /** Seat, role. */
  NewAssignment,
  /** See `vaccineMove`. */
  RapidVaccineDeployment,
  /** Seat, card. */
  ReExaminedResearch,
  /** Pawn. */
  SpecialOrders,
}

export type Move = number;

/** The first bit of each argument. */
export const enum Shift {
  First = 6,
  Second = 13,
  Third = 20,
}

export function moveOf(kind: Kind, first = 0, second = 0, third = 0): Move {
  return kind | (first << Shift.First) | (second << Shift.Second) | (third << Shift.Third);
}

export function kindOf(move: Move): Kind {
  return move & 63;
}

export function firstOf(move: Move): number {
  return (move >> Shift.First) & 127;
}

export function secondOf(move: Move): number {
  return (move >> Shift.Second) & 127;
}

export function thirdOf(move: Move): number {
  return move >> Shift.Third;
}

/** The card that an event's move spends. For any other move, a number below the events. */
export function eventOf(move: Move): number {
  return EventCard.Airlift + kindOf(move) - Kind.Airlift;
}

export function kindOfEvent(event: EventCard): Kind {
  return Kind.Airlift + event - EventCard.Airlift;
}

/** Whether a move's first argument is a pawn that it takes to its second. */
export function movesPawn(move: Move): boolean {
  const kind = kindOf(move);
  return (kind >= Kind.Walk && kind <= Kind.OperationsFlight) || kind === Kind.Airlift;
}

/** Whether a move shows a card, so that what follows it cannot be planned. */
export function reveals(move: Move): boolean {
  const kind = kindOf(move);
  return kind === Kind.Continue || kind === Kind.ResolveCrisis || kind === Kind.Forecast;
}

/** `cards` is a mask of the color's suit. */
export function cureMove(color: number, cards: number): Move {
  return moveOf(Kind.Cure, color, cards);
}

export function cureMaskOf(move: Move): number {
  return move >> Shift.Second;
}

/**
 * Takes two places, as `placeOf` numbers them, and orders them by color and then by city. The second city is none if
 * the board has a single cube.
 */
export function remoteTreatmentMove(first: number, second: number): Move {
  const isInOrder = second >> 3 === Missing.None || ((first & 7) - (second & 7) || first - second) <= 0;
  const [low, high] = isInOrder ? [first, second] : [second, first];
  return moveOf(Kind.RemoteTreatment, low >> 3, high >> 3, ((high & 7) << 3) + (low & 7));
}

/** Takes the number of an order, as `reorder` reads it. Its last five bits are the second argument. */
export function arrangeMove(order: number): Move {
  return moveOf(Kind.ArrangeForecast, 0, order & 31, order >> 5);
}

export function orderIn(move: Move): number {
  return (thirdOf(move) << 5) + secondOf(move);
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

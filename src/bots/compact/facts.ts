// Facts that several rules of the model, and the planner, read off it.
import type { Model } from './model.js';
import { eventOf, Kind, kindOf, type Move } from './move.js';
import {
  bitOf,
  cardsOf,
  countOf,
  Disease,
  EventCard,
  Missing,
  Phase,
  Role,
  suitIn,
  suitOf,
  ThreatCard,
} from './numbers.js';

export function isShielded(model: Model, city: number, color: number): boolean {
  const { specialist, medic, board, setup } = model.game;
  if (specialist >= 0 && board.drives(model.cityOf(specialist), city) <= 1) return true;
  return medic >= 0 && (model.isCured(color) || setup.medicBlocksAll) && model.cityOf(medic) === city;
}

/** Whether pawns cannot leave a city. */
export function isClosed(model: Model, city: number): boolean {
  return model.game.box?.isClosed(model, city) ?? false;
}

export function canFly(model: Model): boolean {
  return model.decks.crisis !== ThreatCard.PlanesGrounded;
}

/** Whether the current player's actions may drive a pawn. */
export function controls(model: Model, pawn: number): boolean {
  const { player } = model;
  return (
    pawn === player || model.game.roles[player] === Role.Dispatcher || pawn === model.expansion.orderedPawn
  );
}

/** The cards that a cure takes from a seat, with no samples. */
export function cardsToCure(model: Model, seat: number, color: number): number {
  return model.game.cureCards[seat]! + (model.game.box?.extraCureCards(model, color) ?? 0);
}

/** Whether the current player is to take an action, if nothing is owed first. */
export function isActing(model: Model): boolean {
  return model.phase === Phase.Action && !model.isOver();
}

/** The seat that the game waits for. */
export function waitsFor(model: Model): number {
  if (model.decks.forecast > 0) return model.decks.forecaster;
  const discarder = model.discarder();
  return discarder >= 0 ? discarder : model.player;
}

/** The different crises that are drawn and not begun. */
export function nextCrises({ decks }: Model): number[] {
  return [...new Set(decks.pending)].filter((card) => card < ThreatCard.Epidemic);
}

/** The seat that sends a legal move. */
export function senderOf(model: Model, move: Move): number {
  if (kindOf(move) === Kind.ReturnSample) return model.game.seatOf[Role.FieldOperative]!;
  return eventOf(move) >= EventCard.Airlift ? holderOf(model, eventOf(move)) : waitsFor(model);
}

/** The seat that holds an event or has stored it. */
export function holderOf(model: Model, event: number): number {
  if (model.stored === event) return model.game.seatOf[Role.ContingencyPlanner]!;
  let seat = 0;
  while (!model.holds(seat, event)) seat++;
  return seat;
}

/** The mask of events that one seat holds or has stored. */
export function eventsOf(model: Model, seat: number): number {
  const stores = model.stored !== Missing.None && model.game.roles[seat] === Role.ContingencyPlanner;
  return model.hand(seat, EventCard.Suit) | (stores ? bitOf(model.stored) : 0);
}

export function cityCardsOf(model: Model, seat: number): number[] {
  return cardsOf(0, model.handWord(seat, 0)).concat(cardsOf(2, model.handWord(seat, 1)));
}

export function handOf(model: Model, seat: number): number[] {
  return cityCardsOf(model, seat).concat(cardsOf(EventCard.Suit, model.hand(seat, EventCard.Suit)));
}

/** The mask of a color's cards in the player discard. */
export function discardedCards(model: Model, color: number): number {
  const { board, seats, setup } = model.game;
  let cards = suitIn(board.citySet[color >> 1]!, color) & ~model.decks.unseen(color);
  for (let seat = 0; seat < seats; seat++) cards &= ~model.hand(seat, color);
  for (const card of setup.removedCards) if (suitOf(card) === color) cards &= ~bitOf(card);
  return cards;
}

export function infectedCities(model: Model, color: number): number[] {
  return model.game.board.cities.filter((city) => model.cubes(city, color) > 0);
}

export function stationCount(model: Model): number {
  return countOf(model.stationWord(0)) + countOf(model.stationWord(1));
}

/** How many of the cities' colors are not cured. */
export function curesLeft(model: Model): number {
  return model.game.board.colors - countOf(model.cured & ~(1 << Disease.Purple));
}

export function infectionRate(model: Model): number {
  const { board, box } = model.game;
  const usual = board.rateAfter(model.decks.epidemics);
  return box?.infectionRate(model, usual) ?? usual;
}

/** The cards that the Infect Cities step in progress, or else the next one, has yet to reveal. */
export function cardsDue(model: Model): number {
  const { infected, stepSize } = model.decks;
  return infected > 0 ? stepSize - infected : infectionRate(model);
}

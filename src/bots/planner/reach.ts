// How far things are from a player, in actions. The scoring and the value network both ask.
import { hasSamplesFor } from '../compact/brink/facts.js';
import { Exchange, NO_EXPANSION } from '../compact/brink/state.js';
import { canFly, cardsToCure, eventsOf, waitsFor } from '../compact/facts.js';
import type { Model } from '../compact/model.js';
import { bitOf, countOf, Disease, type EventCard, firstCard, Role, suitOf } from '../compact/numbers.js';

/** The mask of the events that the planner may spend now. */
export function playableEvents(model: Model): number {
  return model.game.setup.ownEventsOnly ? eventsOf(model, waitsFor(model)) : model.events;
}

export function canPlay(model: Model, event: EventCard): boolean {
  return (playableEvents(model) & bitOf(event)) !== 0;
}

/** The cards that a seat would spend on a cure, with any samples. */
export function cardsNeeded(model: Model, seat: number, color: number): number {
  if (model.expansion === NO_EXPANSION) return model.game.cureCards[seat]!;
  return cardsToCure(model, seat, color) - (hasSamplesFor(model, seat, color) ? Exchange.Cards : 0);
}

/** The cards that a seat lacks for the cure of a city's color. Negative if it has some to spare. */
export function missingCards(model: Model, seat: number, color: number): number {
  return cardsNeeded(model, seat, color) - countOf(model.hand(seat, color));
}

/** Whether a city's infection card adds cubes of a color to those that it has. */
export function isFedBy(city: number, color: number): boolean {
  return suitOf(city) === color || color === Disease.Purple;
}

/** The seat that lacks the fewest cards of a color; on a tie, `favorite`. */
export function leaderOf(model: Model, color: number, favorite: number): number {
  let leader = favorite;
  for (let seat = 0; seat < model.game.seats; seat++) {
    if (missingCards(model, seat, color) < missingCards(model, leader, color)) leader = seat;
  }
  return leader;
}

/** The actions that a seat needs to stand at a station, with cards of other colors to fly or build with. */
export function stationTrip(model: Model, seat: number, keptColor: number): number {
  const { board, roles } = model.game;
  const { away } = model.stations;
  const here = model.cityOf(seat);
  let trip = away[here]!;
  if (trip <= 1) return trip;
  if (roles[seat] === Role.OperationsExpert) return 1;
  if (!canFly(model)) return trip;
  for (let color = 0; color < board.colors; color++) {
    if (color === keptColor) continue;
    for (let cards = model.hand(seat, color); cards; cards &= cards - 1) {
      const card = firstCard(color, cards);
      trip = Math.min(trip, 1 + away[card]!, 1 + board.drives(here, card));
    }
  }
  return trip;
}

/** The actions that a seat needs to reach a city, with at most one flight and no card of `keptColor`. */
export function flightTrip(model: Model, seat: number, to: number, keptColor: number): number {
  const here = model.cityOf(seat);
  let trip = model.distance(here, to);
  if (trip <= 1 || !canFly(model)) return trip;
  const flies = model.game.roles[seat] === Role.OperationsExpert && model.game.setup.operationsFlightAnywhere;
  const keepsCards = model.game.roles[seat] === Role.Troubleshooter;
  for (let color = 0; color < model.game.board.colors; color++) {
    // A set that is all but complete is not broken up for a flight.
    const isKept = color === keptColor || (!model.isCured(color) && missingCards(model, seat, color) <= 1);
    if (isKept && !keepsCards) continue;
    for (let cards = model.hand(seat, color); cards; cards &= cards - 1) {
      const card = firstCard(color, cards);
      trip = Math.min(trip, 1 + model.distance(card, to), 1 + model.distance(here, card));
      if (flies) trip = Math.min(trip, 1 + Math.min(1, model.stations.away[here]!));
    }
  }
  return trip;
}

/** How many of a city's neighbors hold `cubes` cubes of a color. */
export function neighborsWith(model: Model, city: number, color: number, cubes: number): number {
  const neighbors = model.game.board.neighbors[city]!;
  let count = 0;
  for (let index = 0; index < neighbors.length; index++) {
    if (model.cubes(neighbors[index]!, color) === cubes) count++;
  }
  return count;
}

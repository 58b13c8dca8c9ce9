// How far things are from a player, in actions. The scoring and the value network both ask.
import type { Model } from '../compact/model.js';
import { countOf, firstCard, Role, ThreatCard } from '../compact/numbers.js';

/** The cards that a seat lacks for a cure. Negative if it has some to spare. */
export function missingCards(model: Model, seat: number, color: number): number {
  return model.game.cureCards[seat]! - countOf(model.hand(seat, color));
}

/** The seat that lacks the fewest cards of a color; on a tie, `favorite`. */
export function leaderOf(model: Model, color: number, favorite: number): number {
  let leader = favorite;
  for (let seat = 0; seat < model.game.seats; seat++) {
    if (missingCards(model, seat, color) < missingCards(model, leader, color)) leader = seat;
  }
  return leader;
}

export function canFly(model: Model): boolean {
  return model.decks.crisis !== ThreatCard.PlanesGrounded;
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
  const flies = model.game.roles[seat] === Role.OperationsExpert && model.game.operationsFlightAnywhere;
  for (let color = 0; color < model.game.board.colors; color++) {
    // A set that is all but complete is not broken up for a flight.
    if (color === keptColor || (!model.isCured(color) && missingCards(model, seat, color) <= 1)) continue;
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

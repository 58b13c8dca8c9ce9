import { isShielded } from '../../compact/facts.js';
import { firstInfected, type Model, withoutCity } from '../../compact/model.js';
import { Seats } from '../../compact/numbers.js';
import { type DeckOdds, Horizon } from '../deck-odds.js';
import { flightTrip, isFedBy, neighborsWith } from '../reach.js';

/** A city with two or three cubes of one color. */
export class Hotspot {
  city = 0;
  color = 0;
  full = false;
  /** How many of its neighbors have three cubes of the color. */
  chain = 0;
  /** If it broke out: the outbreaks of the whole chain, and the cubes that they would place. */
  outbreaks = 0;
  spill = 0;
  /** How much it matters: more if its card is due, or if it would start a chain. */
  weight = 0.5;
  /** The expected draws of its card in this turn, unless it is shielded. */
  hitsNow = 0.5;
  /** The first of the coming turns in which a player could walk there and treat, or fly there and treat. */
  walkTurn = 0;
  flightTurn = 0;
  /** The actions that each seat needs to get there. */
  readonly walks = new Int32Array(Seats.Most);
  readonly flights = new Int32Array(Seats.Most);

  /** The draws of its card before the turn in which help could come. */
  hitsUntil(deckOdds: DeckOdds, turn: number): number {
    const { city, color, hitsNow } = this;
    if (!isFedBy(city, color)) return 0;
    return hitsNow + deckOdds.hits(city, Math.min(turn, Horizon.Last)) - deckOdds.hits(city, 0);
  }
}

/** The cities in danger, which the descriptions of cities, colors, players and the team all read. */
export class Hotspots {
  size = 0;
  private readonly spots: Hotspot[] = [];

  at(index: number): Hotspot {
    return this.spots[index]!;
  }

  survey(model: Model, deckOdds: DeckOdds): void {
    const { colors, diseases } = model.game.board;
    this.size = 0;
    for (let color = 0; color < diseases; color++) {
      for (let region = 0; region < colors; region++) {
        // The upper of a city's two bits is set from two cubes on.
        for (let row = model.cubeRow(color, region) & ~0x55555555; row;) {
          const spot = (this.spots[this.size++] ??= new Hotspot());
          spot.city = firstInfected(region, row);
          spot.color = color;
          weigh(model, deckOdds, spot);
          measureChain(model, spot);
          measureHelp(model, spot);
          row = withoutCity(row, spot.city);
        }
      }
    }
  }
}

function weigh(model: Model, deckOdds: DeckOdds, spot: Hotspot): void {
  const { city, color } = spot;
  const isNative = isFedBy(city, color);
  spot.full = model.cubes(city, color) === 3;
  spot.chain = neighborsWith(model, city, color, 3);
  spot.weight = (0.2 + (isNative ? deckOdds.hits(city, Horizon.Last) : 0)) * (1 + 0.5 * spot.chain);
  spot.hitsNow =
    isNative && !model.quietNight && !isShielded(model, city, color) ? deckOdds.hits(city, 0) : 0;
}

/** It follows the cities that are full now, and leaves out those that the chain itself would fill. */
function measureChain(model: Model, spot: Hotspot): void {
  const { neighbors } = model.game.board;
  spot.outbreaks = 1;
  spot.spill = neighbors[spot.city]!.length;
  if (spot.chain === 0) return;
  const chain = [spot.city];
  spot.spill = 0;
  for (const city of chain) {
    for (const neighbor of neighbors[city]!) {
      if (chain.includes(neighbor)) continue;
      if (model.cubes(neighbor, spot.color) === 3) chain.push(neighbor);
      else spot.spill++;
    }
  }
  spot.outbreaks = chain.length;
}

function measureHelp(model: Model, spot: Hotspot): void {
  const { seats, actions } = model.game;
  spot.walkTurn = spot.flightTurn = Horizon.Turns;
  for (let seat = 0; seat < seats; seat++) {
    const wait = model.waitOf(seat);
    const walk = (spot.walks[seat] = model.distance(model.cityOf(seat), spot.city));
    const flight = (spot.flights[seat] =
      spot.full && walk > 2 ? flightTrip(model, seat, spot.city, -1) : walk);
    if (walk < actions[seat]!) spot.walkTurn = Math.min(spot.walkTurn, wait);
    if (flight < actions[seat]!) spot.flightTurn = Math.min(spot.flightTurn, wait);
  }
}

// What the network is told about one city that has two or three cubes of a color, and about its neighbors.
import type { Model } from '../../compact/model.js';
import { suitOf } from '../../compact/numbers.js';
import { type DeckOdds, Horizon } from '../deck-odds.js';
import { isFedBy } from '../reach.js';
import type { Hotspot } from './hotspots.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum CityInput {
  Bias,
  Full,
  Foreign,
  Cured,
  /** The draws of its card in one, two and four turns, and before anyone can walk there. */
  HitsNow,
  HitsNext,
  HitsSoon,
  HitsUnattended,
  /** The chance that it is an epidemic's city. */
  Bottom,
  Links,
  /** The neighbors with one, two and three cubes of the color. */
  Neighbors,
  /** The draws of the neighbors that are full, in this turn and in four. */
  SpillNow = Neighbors + 3,
  SpillSoon,
  /** If it broke out: the other outbreaks of the chain, and the chain's share of the outbreaks and cubes left. */
  Chain,
  OutbreakShare,
  CubeShare,
  /** Whether that chain loses the game, and the same times its draws in this turn and before help comes. */
  Fatal,
  FatalNow,
  FatalUnattended,
  /** Someone can walk there and treat in the next turn, within two, within three. */
  WalkTurn,
  FlightNext = WalkTurn + 3,
  /** How near the next player is, the nearest of all, the Medic and a station. */
  NextNear,
  PawnNear,
  MedicNear,
  StationNear,
  Count,
  /** On the Brink's. */
  Purple = Count,
  Strain,
  /** The cubes of the other color that its card adds to: purple for its own color, and its own for purple. */
  PairedCubes,
  CountWithExpansion,
}

export function describeCity(model: Model, deckOdds: DeckOdds, spot: Hotspot, x: Float64Array): void {
  const { city, color, full } = spot;
  x[CityInput.Bias] = 1;
  x[CityInput.Full] = Number(full);
  x[CityInput.Cured] = Number(model.isCured(color));
  if (isFedBy(city, color)) describeDraws(deckOdds, spot, x);
  else x[CityInput.Foreign] = 1;
  describeNeighbors(model, deckOdds, spot, x);
  describeChain(model, spot, x);
  describeHelp(model, spot, x);
}

function describeDraws(deckOdds: DeckOdds, spot: Hotspot, x: Float64Array): void {
  const { city, color } = spot;
  x[CityInput.HitsNow] = spot.hitsNow * 2;
  x[CityInput.HitsNext] = deckOdds.hits(city, 1) * 1.5;
  x[CityInput.HitsSoon] = deckOdds.hits(city, Horizon.Last);
  x[CityInput.HitsUnattended] = spot.hitsUntil(deckOdds, spot.walkTurn) * 1.5;
  if (suitOf(city) === color) x[CityInput.Bottom] = deckOdds.bottom[city]! * 8;
}

function describeNeighbors(
  model: Model,
  deckOdds: DeckOdds,
  { city, color }: Hotspot,
  x: Float64Array,
): void {
  const neighbors = model.game.board.neighbors[city]!;
  x[CityInput.Links] = neighbors.length / 2 - 2;
  for (let index = 0; index < neighbors.length; index++) {
    const neighbor = neighbors[index]!;
    const cubes = model.cubes(neighbor, color);
    if (cubes > 0) x[CityInput.Neighbors + cubes - 1]! += cubes / 4;
    if (cubes < 3 || !isFedBy(neighbor, color)) continue;
    x[CityInput.SpillNow]! += deckOdds.hits(neighbor, 0) * 2;
    x[CityInput.SpillSoon]! += deckOdds.hits(neighbor, Horizon.Last);
  }
}

function describeChain(model: Model, { color, full, outbreaks, spill }: Hotspot, x: Float64Array): void {
  const left = model.game.board.ruleset.losingOutbreak - model.outbreaks;
  const supply = model.supply(color);
  x[CityInput.Chain] = Math.min(2, (outbreaks - 1) / 2);
  x[CityInput.OutbreakShare] = Math.min(1, outbreaks / left) * 1.5;
  x[CityInput.CubeShare] = Math.min(1, spill / (supply + 1)) * 1.5;
  if (outbreaks < left && spill <= supply) return;
  x[CityInput.Fatal] = 1;
  if (!full) return;
  x[CityInput.FatalNow] = x[CityInput.HitsNow]!;
  x[CityInput.FatalUnattended] = x[CityInput.HitsUnattended]!;
}

function describeHelp(model: Model, { city, walks, walkTurn, flightTurn }: Hotspot, x: Float64Array): void {
  const { seats, medic } = model.game;
  for (let turn = walkTurn; turn < 3; turn++) x[CityInput.WalkTurn + turn] = 0.7;
  x[CityInput.FlightNext] = Number(flightTurn === 0);
  let nearest = Infinity;
  for (let seat = 0; seat < seats; seat++) nearest = Math.min(nearest, walks[seat]!);
  x[CityInput.NextNear] = nearness(walks[(model.player + 1) % seats]!);
  x[CityInput.PawnNear] = nearness(nearest);
  if (medic >= 0) x[CityInput.MedicNear] = nearness(walks[medic]!);
  x[CityInput.StationNear] = nearness(model.stations.away[city]!);
}

function nearness(actions: number): number {
  return Math.max(0, 1 - actions / 4);
}

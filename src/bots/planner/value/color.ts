// What the network is told about one disease.
import { curesLeft, isShielded } from '../../compact/facts.js';
import { firstInfected, type Model, withoutCity } from '../../compact/model.js';
import { countOf, Disease, Role, suitOf } from '../../compact/numbers.js';
import { type DeckOdds, Horizon } from '../deck-odds.js';
import type { Hotspot, Hotspots } from './hotspots.js';

/** A name followed by a gap stands for as many inputs as the gap, told apart as its comment says. */
export const enum ColorInput {
  Bias,
  Active,
  Cured,
  Eradicated,
  TurnsLeft,
  LastTurns,
  OutbreaksLeft,
  EpidemicsLeft,
  CuresLeft,
  Seats,
  StationsAway,
  Cubes,
  Shortage,
  /** The cubes expected in this turn and in four, against the supply. */
  DrainNow,
  DrainSoon,
  ForeignCubes,
  /** The expected draws of the cities with no cube. */
  CleanHits,
  /** For cities with one, two and three cubes: their number, and their draws in one, two and four turns. */
  Cities,
  HitsNow = Cities + 3,
  HitsNext = HitsNow + 3,
  HitsSoon = HitsNext + 3,
  FullPairs = HitsSoon + 3,
  ChainsNow,
  ChainsSoon,
  /** Cities with two cubes beside one with three. */
  BesideFull,
  /** The draws of cities with three cubes before anyone can walk or fly there, and of those with two. */
  UnattendedFull,
  UnreachableFull,
  UnattendedDouble,
  OutOfReach,
  /** The chance that the bottom card causes an outbreak, and that it does so in this turn. */
  BottomOutbreak,
  BottomOutbreakNow,
  BottomCard,
  /** For a cured disease. */
  FewCities,
  LastCityNear,
  MedicCured,
  /** For a disease that is not cured. */
  UnseenCards,
  HeldCards,
  /** None to spare, one, two, three. */
  SpareCards,
  TooFewCards = SpareCards + 4,
  /** By `Prospect`. */
  Prospect,
  Count = Prospect + 6,
  /** On the Brink's. Purple is described as a cured disease is, and these tell it apart. */
  Purple = Count,
  PurpleUncured,
  /** Whether it is the virulent strain, and which of `LASTING` hold. */
  Strain,
  Lasting,
  CountWithExpansion = Lasting + 5,
}

export function describeColor(
  model: Model,
  deckOdds: DeckOdds,
  hotspots: Hotspots,
  color: number,
  x: Float64Array,
): void {
  x[ColorInput.Bias] = 1;
  x[ColorInput.TurnsLeft] = deckOdds.turnsLeft / 16;
  x[ColorInput.LastTurns] = 3 / (deckOdds.turnsLeft + 2);
  x[ColorInput.OutbreaksLeft] = 2 / (model.game.board.ruleset.losingOutbreak - model.outbreaks + 1);
  x[ColorInput.EpidemicsLeft] = deckOdds.epidemicsLeft / 4;
  if (model.isEradicated(color)) {
    x[ColorInput.Eradicated] = 1;
    return;
  }
  const needsCards = !model.isCured(color) && color !== Disease.Purple;
  x[needsCards ? ColorInput.Active : ColorInput.Cured] = 1;
  x[ColorInput.CuresLeft] = 1 / Math.max(1, curesLeft(model));
  x[ColorInput.Seats] = (model.game.seats - 3) / 2;
  x[ColorInput.StationsAway] = (model.stations.awayByColor[color] ?? model.stations.meanAway) / 2 - 1;
  describeCubes(model, deckOdds, color, x);
  for (let index = 0; index < hotspots.size; index++) {
    if (hotspots.at(index).color === color) describeHotspot(deckOdds, hotspots.at(index), x);
  }
  describeSupply(model, deckOdds, color, x);
  if (needsCards) describeCards(model, deckOdds, color, x);
  else describeEradication(model, color, x);
}

function describeCubes(model: Model, deckOdds: DeckOdds, color: number, x: Float64Array): void {
  const { cities, regionSizes } = model.game.board;
  let foreign = model.onBoard(color);
  if (color === Disease.Purple) {
    for (const city of cities)
      if (model.cubes(city, color) > 0) foreign -= countCity(model, deckOdds, city, color, x);
  } else {
    const last = (color << 4) + regionSizes[color]!;
    for (let city = color << 4; city < last; city++) foreign -= countCity(model, deckOdds, city, color, x);
  }
  x[ColorInput.BottomOutbreakNow] = x[ColorInput.BottomOutbreak]! * deckOdds.epidemicIn[0]! * 2;
  x[ColorInput.ForeignCubes] = foreign / 4;
}

/** Counts in a city whose card places the color, and returns its cubes. */
function countCity(model: Model, deckOdds: DeckOdds, city: number, color: number, x: Float64Array): number {
  const cubes = model.cubes(city, color);
  const soon = deckOdds.hits(city, Horizon.Last);
  const bottom = suitOf(city) === color ? deckOdds.bottom[city]! : 0;
  x[ColorInput.BottomCard]! += bottom;
  if (cubes === 0) {
    x[ColorInput.CleanHits]! += soon / 2;
    return 0;
  }
  x[ColorInput.Cities + cubes - 1]! += cubes / 6;
  x[ColorInput.HitsNext + cubes - 1]! += deckOdds.hits(city, 1);
  x[ColorInput.HitsSoon + cubes - 1]! += soon * 0.7;
  if (isShielded(model, city, color)) return cubes;
  if (!model.quietNight) x[ColorInput.HitsNow + cubes - 1]! += deckOdds.hits(city, 0) * 2;
  x[ColorInput.BottomOutbreak]! += bottom * 4;
  return cubes;
}

function describeHotspot(deckOdds: DeckOdds, spot: Hotspot, x: Float64Array): void {
  if (!spot.full) {
    x[ColorInput.BesideFull]! += spot.chain * spot.weight * 0.5;
    x[ColorInput.UnattendedDouble]! += spot.hitsUntil(deckOdds, spot.walkTurn);
    return;
  }
  x[ColorInput.FullPairs]! += spot.chain / 4;
  x[ColorInput.ChainsNow]! += spot.chain * spot.hitsNow;
  x[ColorInput.ChainsSoon]! += spot.chain * spot.hitsUntil(deckOdds, spot.walkTurn) * 0.7;
  x[ColorInput.UnattendedFull]! += spot.hitsUntil(deckOdds, spot.walkTurn) * 1.5;
  x[ColorInput.UnreachableFull]! += spot.hitsUntil(deckOdds, spot.flightTurn) * 1.5;
  if (spot.walkTurn === Horizon.Turns) x[ColorInput.OutOfReach]! += 0.5;
}

function describeSupply(model: Model, deckOdds: DeckOdds, color: number, x: Float64Array): void {
  const room = model.supply(color) + 2;
  const epidemicNow = 3 * x[ColorInput.BottomCard]! * deckOdds.epidemicIn[0]!;
  const now = x[ColorInput.HitsNow]! + x[ColorInput.HitsNow + 1]! + 4 * x[ColorInput.HitsNow + 2]!;
  const soon = x[ColorInput.HitsSoon]! + x[ColorInput.HitsSoon + 1]! + 3 * x[ColorInput.HitsSoon + 2]!;
  x[ColorInput.Cubes] = model.onBoard(color) / 10;
  x[ColorInput.Shortage] = 6 / room;
  x[ColorInput.DrainNow] = Math.min(3, (now + 2 * epidemicNow) / room);
  x[ColorInput.DrainSoon] = Math.min(3, (2 * (soon + x[ColorInput.CleanHits]!)) / room);
}

function describeEradication(model: Model, color: number, x: Float64Array): void {
  const { board, seats } = model.game;
  let cities = 0;
  let farthest = 0;
  for (let region = 0; region < board.colors; region++) {
    for (let row = model.cubeRow(color, region); row; cities++) {
      const city = firstInfected(region, row);
      let nearest = Infinity;
      for (let seat = 0; seat < seats; seat++)
        nearest = Math.min(nearest, model.distance(model.cityOf(seat), city));
      farthest = Math.max(farthest, nearest);
      row = withoutCity(row, city);
    }
  }
  x[ColorInput.FewCities] = 2 / (cities + 1);
  x[ColorInput.LastCityNear] = 6 / ((cities + 1) * (farthest + 2));
  x[ColorInput.MedicCured] = Number(model.game.has(Role.Medic));
}

function describeCards(model: Model, deckOdds: DeckOdds, color: number, x: Float64Array): void {
  const { seats, board } = model.game;
  let held = 0;
  for (let seat = 0; seat < seats; seat++) held += countOf(model.hand(seat, color));
  const spare = held + deckOdds.unseen[color]! - board.ruleset.cureCards;
  x[ColorInput.UnseenCards] = deckOdds.unseen[color]! / 6;
  x[ColorInput.HeldCards] = held / 4;
  for (let most = Math.max(0, spare); most < 4; most++) x[ColorInput.SpareCards + most] = 0.5;
  x[ColorInput.TooFewCards] = Number(spare < (model.game.has(Role.Scientist) ? -1 : 0)) * 2;
}

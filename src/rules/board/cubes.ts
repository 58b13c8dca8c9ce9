import type { EffectsByType, Remover } from '../../model/effect.js';
import type { RulesetId } from '../../model/games.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyColor, AnyCube, AnyReason, AnyTable } from '../../model/wide.js';
import type { Game, Play } from '../game.js';
import type { Removal } from '../hooks.js';
import { cubesAt, cubesLost, isOnBoard, supplyOf } from '../table.js';
import { loseForCubes } from '../turn/ending.js';

type Placing = Omit<EffectsByType<RulesetId>['cube-placed'], 'type'>;

/** The colors of which a city has cubes, in the ruleset's order. */
export function colorsIn({ table, rules }: Game, city: AnyCity): AnyColor[] {
  const row = table.cubes[city]!;
  const colors: AnyColor[] = [];
  // V8 reads a record fastest in the order of its own keys, and few cities have two colors to put in order.
  for (const color in row) if (row[color as AnyColor]) colors.push(color as AnyColor);
  return colors.length > 1 ? rules.colors.filter((color) => colors.includes(color)) : colors;
}

/** Each color in each city that has any of it. */
export function infectedPlaces(game: Game): AnyCube[] {
  const places: AnyCube[] = [];
  for (const city of game.rules.cities)
    for (const color of colorsIn(game, city)) places.push({ city, color });
  return places;
}

/** The cities that have cubes of a color. */
export function citiesWith({ table, rules }: Game, color: AnyColor): AnyCity[] {
  return rules.cities.filter((city) => cubesAt(table, city, color) > 0);
}

export function needCube(
  table: AnyTable,
  city: AnyCity,
  color: AnyColor,
  rule: RuleId,
): AnyReason | undefined {
  return cubesAt(table, city, color) > 0 ? undefined : { code: 'no-cubes', rule, params: { city, color } };
}

/** Copies of the cubes, by city and then by color: the order in which they are listed and removed. */
export function sortCubes(cubes: readonly AnyCube[]): AnyCube[] {
  const precedes = (a: AnyCube, b: AnyCube): boolean =>
    a.city === b.city ? a.color < b.color : a.city < b.city;
  return cubes
    .map(({ city, color }) => ({ city, color }))
    .sort((a, b) => Number(precedes(b, a)) - Number(precedes(a, b)));
}

/** Moves cubes from the supply to a city, or back if `count` is negative. */
export function moveCubes(
  { table, rules }: Pick<Play, 'table' | 'rules'>,
  city: AnyCity,
  color: AnyColor,
  count: number,
): void {
  table.cubes[city] = rules.cubeRows.changed(city, table.cubes[city]!, color, count);
  table.supply[color] = supplyOf(table, color) - count;
}

/** Places one cube in a city that has room. One that is not in the supply loses the game. */
export function placeCube(play: Play, { city, color, cause, source }: Placing): void {
  if (supplyOf(play.table, color) === 0) return loseForCubes(play, color, 'ending.cubes');
  moveCubes(play, city, color, 1);
  play.log?.push({ type: 'cube-placed', city, color, cause, source });
  for (const hook of play.rules.hooks.afterPlacing) hook(play, color);
}

export function removeCubes(
  play: Play,
  city: AnyCity,
  color: AnyColor,
  count: number,
  by: Remover,
  seat: number = play.table.turn.player,
): void {
  moveCubes(play, city, color, -count);
  const removal: Removal = { type: 'cubes-removed', city, color, count, by };
  play.log?.push(removal);
  for (const hook of play.rules.hooks.afterRemoval) hook(play, removal, seat);
  eradicateIfGone(play, color);
}

/** Moves cubes from the supply to a place that a card keeps, or back if `count` is negative. */
export function takeFromSupply({ table }: Play, color: AnyColor, count: number): void {
  table.supply[color] = supplyOf(table, color) - count;
}

/** Takes cubes from the supply out of the game. */
export function loseCubes({ table, log }: Play, color: AnyColor, count: number): void {
  table.supply[color] = supplyOf(table, color) - count;
  table.removed.cubes = { ...table.removed.cubes, [color]: cubesLost(table, color) + count };
  log?.push({ type: 'cubes-lost', color, count });
}

export function eradicateIfGone(play: Play, color: AnyColor): void {
  const { table, rules, log } = play;
  if (!rules.eradication || table.diseases[color] !== 'cured' || isOnBoard(play, color)) return;
  table.diseases[color] = 'eradicated';
  log?.push({ type: 'disease-eradicated', color, rule: 'eradication.moment' });
}

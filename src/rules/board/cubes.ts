import { memo, recordOf } from '../../model/collections.js';
import type { CubeCause, EffectsByType } from '../../model/effect.js';
import type { AnyCity, AnyColor, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyCityInfo, AnyRuleset } from '../../model/ruleset.js';
import { peek } from '../drafts.js';
import { loseForCubes } from '../turn/ending.js';
import type { Play } from '../play.js';
import { cubesAt, cubesOnBoard, isCured, ofColor } from '../table.js';

/** The most cubes of one color that a city holds. */
export const FULL = 3;

type Row = NonNullable<AnyTable['cubes'][AnyCity]>;

const rowsOf = memo<AnyCityInfo, Map<number, Row>>(() => new Map());

/**
 * A city's cubes as a frozen row, which every state with those cubes there can share. Rows are not shared
 * between cities, so that a state stays a tree and a `structuredClone` of it can be edited.
 */
export function cubeRow(ruleset: AnyRuleset, city: AnyCity, countOf: (color: AnyColor) => number): Row {
  let key = 0;
  for (const color of ruleset.colors) key = key * (FULL + 1) + countOf(color);
  const rows = rowsOf(cityInfo(ruleset, city));
  let row = rows.get(key);
  if (!row) rows.set(key, (row = Object.freeze(recordOf(ruleset.colors, countOf))));
  return row;
}

/** The whole board, with every city and color. */
export function layCubes(
  ruleset: AnyRuleset,
  countOf: (city: AnyCity, color: AnyColor) => number,
): AnyTable['cubes'] {
  return recordOf(ruleset.cities, (city) => cubeRow(ruleset, city, (color) => countOf(city, color)));
}

const rowsAfter = memo<Row, Row[]>(() => []);

/** Moves cubes from the supply to a city, or back if `change` is negative. False if the supply has too few. */
function moveCubes({ table, ruleset }: Play, city: AnyCity, color: AnyColor, change: number): boolean {
  const { cubes, supply } = table;
  const left = ofColor(supply, color)! - change;
  if (left < 0) return false;
  const row = peek(cubes[city]!);
  // Each row remembers what each change makes of it.
  const slot = (change + FULL) * ruleset.colors.length + ruleset.colors.indexOf(color);
  cubes[city] = rowsAfter(row)[slot] ??= cubeRow(
    ruleset,
    city,
    (each) => row[each]! + (each === color ? change : 0),
  );
  supply[color] = left;
  return true;
}

/** Places one cube in a city that has room. One that is not in the supply loses the game. */
export function placeCube(
  play: Play,
  city: AnyCity,
  color: AnyColor,
  cause: CubeCause,
  source: AnyCity,
): void {
  if (!moveCubes(play, city, color, 1)) return loseForCubes(play, color, 'ending.cubes');
  play.log?.push({ type: 'cube-placed', city, color, cause, source });
}

export function removeCubes(
  play: Play,
  city: AnyCity,
  color: AnyColor,
  count: number,
  by: EffectsByType['cubes-removed']['by'],
): void {
  moveCubes(play, city, color, -count);
  play.log?.push({ type: 'cubes-removed', city, color, count, by });
  eradicateIfGone(play, color);
}

export function eradicateIfGone({ table, ruleset, log }: Play, color: AnyColor): void {
  if (
    !ruleset.eradication ||
    ofColor(table.diseases, color) !== 'cured' ||
    cubesOnBoard(table, color, ruleset) > 0
  )
    return;
  table.diseases[color] = 'eradicated';
  log?.push({ type: 'disease-eradicated', color, rule: 'eradication.moment' });
}

/** Cubes of cured colors leave the Medic's city at no cost. */
export function clearCuredCubes(play: Play, city: AnyCity): void {
  for (const color of play.ruleset.colors) {
    const count = isCured(play.table, color) ? cubesAt(play.table, city, color) : 0;
    if (count > 0) removeCubes(play, city, color, count, 'medic');
  }
}

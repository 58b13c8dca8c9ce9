import { recordOf } from '../../model/collections.js';
import { FULL } from '../../model/state.js';
import type { AnyCity, AnyColor, AnyTable } from '../../model/wide.js';

type Row = NonNullable<AnyTable['cubes'][AnyCity]>;

/**
 * One frozen row for each set of cubes that a city of one ruleset can have, so that all its tables share them.
 * No row serves two cities, so a state stays a tree, and a `structuredClone` of it can be edited.
 */
export class CubeRows {
  private readonly rows = new Map<string, Row>();
  private readonly changes = new WeakMap<Row, Row[]>();

  constructor(private readonly colors: readonly AnyColor[]) {}

  of(city: AnyCity, countOf: (color: AnyColor) => number): Row {
    const key = `${city} ${this.colors.map(countOf).join('')}`;
    let row = this.rows.get(key);
    if (!row) this.rows.set(key, (row = Object.freeze(recordOf(this.colors, countOf))));
    return row;
  }

  /** A city's row with `count` more cubes of one color, or fewer if it is negative. */
  changed(city: AnyCity, row: Row, color: AnyColor, count: number): Row {
    let changes = this.changes.get(row);
    if (!changes) this.changes.set(row, (changes = []));
    const change = (count + FULL) * this.colors.length + this.colors.indexOf(color);
    return (changes[change] ??= this.of(city, (each) => row[each]! + (each === color ? count : 0)));
  }
}

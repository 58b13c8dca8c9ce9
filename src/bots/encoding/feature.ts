// One block of an observation, and how it is written.
import { InvalidInputError } from '../../model/errors.js';
import type { AnyTable } from '../../model/wide.js';
import type { Axis } from './layout.js';

export interface Feature {
  readonly axes: readonly Axis[];
  readonly scale: number;
  write(table: AnyTable, cells: Cells): void;
}

export type Features = Record<string, Feature>;

export interface PlacedFeature {
  readonly name: string;
  readonly offset: number;
  readonly size: number;
  readonly scale: number;
}

/** Writes an observation, a block at a time. */
export class Cells {
  constructor(
    private readonly values: Float32Array,
    public block: PlacedFeature,
  ) {}

  /** Replaces a cell's value, if the block has that cell. */
  put(cell: number, count: number): void {
    const { offset, size, scale } = this.block;
    if (cell < size) this.values[offset + cell] = count / scale;
  }

  /** Gives the first cells of the block one value. */
  fill(cells: number, count: number): void {
    const { offset, scale } = this.block;
    this.values.fill(count / scale, offset, offset + cells);
  }

  /** `cell` counts from the start of the block. */
  add(cell: number, count = 1): void {
    const { offset, size, scale } = this.block;
    if (cell < size) this.values[offset + cell]! += count / scale;
    else throw noRoom(this.block);
  }
}

function noRoom({ name }: PlacedFeature): InvalidInputError {
  return new InvalidInputError('invalid-table', '', `an observation has no room for this table's ${name}`);
}

export function feature(axes: readonly Axis[], scale: number, write: Feature['write']): Feature {
  return { axes, scale, write };
}

export function scalar(scale: number, read: (table: AnyTable) => number): Feature {
  return feature([], scale, (table, cells) => cells.add(0, read(table)));
}

/** Marks one value, or none. */
export function oneOf(axis: Axis, read: (table: AnyTable) => unknown): Feature {
  return feature([axis], 1, (table, cells) => {
    const value = read(table);
    if (value !== null && value !== undefined) cells.add(axis.at(value));
  });
}

/** How often each value is in a list. */
export function members(axis: Axis, read: (table: AnyTable) => readonly unknown[], scale = 1): Feature {
  return feature([axis], scale, (table, cells) => {
    const values = read(table);
    for (let at = 0; at < values.length; at++) cells.add(axis.at(values[at]));
  });
}

// What the action space and the observation share: flat vectors that are cut into labelled blocks.
import { freeze } from 'immer';
import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type { AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';

/** Raised by any change to an index or to its meaning. */
export const ENCODING_VERSION = 1;

/** One dimension of a block. */
export interface LayoutAxis {
  /** What varies along it, such as `city` or `seat`. */
  readonly name: string;
  /** What each step along it stands for. */
  readonly labels: readonly string[];
}

/** A stretch of a flat vector, which reshapes to one dimension for each axis. The last axis varies fastest. */
export interface LayoutBlock {
  /** An action's type, a type and one of its fields, or the name of a feature. */
  readonly name: string;
  /** The index at which it begins. */
  readonly offset: number;
  /** The product of its axes' lengths: 1 if it has none. */
  readonly size: number;
  /** Its dimensions. */
  readonly axes: readonly LayoutAxis[];
}

/** An axis that finds a value's place along it. */
export class Axis {
  readonly size: number;
  readonly values: readonly unknown[];
  readonly #places: ReadonlyMap<unknown, number>;
  /** The same for the values that are text. V8 finds an id much faster in an object than in a map. */
  readonly #placesOfIds: Record<string, number | undefined> = Object.create(null);

  constructor(
    readonly name: string,
    values: readonly unknown[],
  ) {
    this.values = [...values];
    this.size = values.length;
    this.#places = new Map(values.map((value, place) => [value, place]));
    for (const [value, place] of this.#places)
      if (typeof value === 'string') this.#placesOfIds[value] = place;
  }

  /** NaN for a value that it lacks. */
  at(value: unknown): number {
    return (typeof value === 'string' ? this.#placesOfIds[value] : this.#places.get(value)) ?? NaN;
  }
}

/** Hands out one stretch of a vector after another. */
export class Vector {
  size = 0;

  add(name: string, dimensions: readonly Axis[]): LayoutBlock {
    const axes = dimensions.map(({ name, values }) => ({ name, labels: values.map(labelOf) }));
    const block = { name, axes, offset: this.size, size: sizeOf(dimensions) };
    this.size += block.size;
    return freeze(block, true);
  }
}

/** Undefined stands for a field that is left out, and null for the end of a list. */
function labelOf(value: unknown): string {
  return value === undefined ? '(none)' : value === null ? '(end)' : String(value);
}

export function sizeOf(axes: readonly Axis[]): number {
  return axes.reduce((product, { size }) => product * size, 1);
}

/** The numbers from 0 to `length - 1`. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** The base game and Hot Zone with no variant have a layout that is written by hand, and that trained models rely on. */
export function hasReleasedLayout({ id, variant }: Rules): boolean {
  return (id === 'base' || id === 'hot-zone-north-america') && !variant;
}

/** The most seats that a game can have. */
export function seatsOf({ startingHand }: Rules): number {
  return Math.max(...Object.keys(startingHand).map(Number));
}

/** Seats are counted on from the current player's, so that a position looks alike from every chair. */
export function relativeSeat({ turn, players }: AnyTable, seat: number): number {
  return (seat - turn.player + players.length) % players.length;
}

/** The caller's array, cleared, or else a new one. */
export function cleared<A extends Float32Array | Uint8Array>(
  into: A | undefined,
  type: new (length: number) => A,
  size: number,
): A {
  if (into === undefined) return new type(size);
  if (into instanceof type && into.length === size) return into.fill(0) as A;
  const problem = `expected a ${type.name} of length ${size}, but found ${ArrayBuffer.isView(into) ? `a ${into.constructor.name} of length ${into.length}` : quote(into)}`;
  throw new InvalidInputError('invalid-argument', 'into', problem);
}

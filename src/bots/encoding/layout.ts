// What the action space and the observation share: flat vectors that are cut into labelled blocks.
import { freeze } from 'immer';
import type { AnyTable } from '../../model/wide.js';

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
  /** An action's type, or the name of a feature. */
  readonly name: string;
  /** The index at which it begins. */
  readonly offset: number;
  /** The product of its axes' lengths: 1 if it has none. */
  readonly size: number;
  /** Its dimensions. */
  readonly axes: readonly LayoutAxis[];
}

export function axis(name: string, labels: readonly (string | number)[]): LayoutAxis {
  return { name, labels: labels.map(String) };
}

/** The numbers from 0 to `length - 1`. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export const SEATS = 4;

/** Seats are counted on from the current player's, so that a position looks alike from every chair. */
export function relativeSeat({ turn, players }: AnyTable, seat: number): number {
  return (seat - turn.player + players.length) % players.length;
}

/** A block, and the way to its indices. */
export interface Placed<B> {
  readonly block: B & LayoutBlock;
  /** Takes one label for each axis. Gives NaN for a label that its axis lacks. */
  indexOf(labels: readonly (string | number)[]): number;
}

/** Hands out one stretch of a vector after another. */
export class Vector {
  size = 0;

  add<B extends Pick<LayoutBlock, 'name' | 'axes'>>(shape: B): Placed<B> {
    const offset = this.size;
    const steps = shape.axes.map(({ labels }) => new Map(labels.map((label, step) => [label, step])));
    const size = steps.reduce((product, { size }) => product * size, 1);
    this.size += size;
    return {
      block: freeze({ ...shape, offset, size }, true),
      indexOf: (labels) =>
        offset +
        steps.reduce((index, step, at) => index * step.size + (step.get(String(labels[at])) ?? NaN), 0),
    };
  }
}

// Layouts use only arithmetic and square roots, which every JavaScript engine rounds alike.

/** A place on the map. `x` grows to the right and `y` downward. */
export interface Point {
  /** The distance from the left edge. */
  readonly x: number;
  /** The distance from the top edge. */
  readonly y: number;
}

/** A point that a layout is still moving. */
export interface Movable {
  x: number;
  y: number;
}

/** The box around a city that no other city's box enters: room for its name, cubes and pawns. */
export const ROOM = { x: 112, y: 84 };

export function gap(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The point a share of the way from `a` to `b`. */
export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function rounded({ x, y }: Point): Point {
  return { x: Math.round(x), y: Math.round(y) };
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function span(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** A small offset that differs for each index, to part points that coincide or lie on one line. */
export function jitter(index: number): Point {
  return { x: ((index * 0.754877666) % 1) - 0.5, y: ((index * 0.569840291) % 1) - 0.5 };
}

/** Cuts a circle of values at its widest gap: those before the cut gain a `period`, and so come last. */
export function unroll(values: readonly number[], period: number): (value: number) => number {
  const sorted = [...values].sort((a, b) => a - b);
  const gaps = sorted.map((value, index) => value - (sorted[index - 1] ?? Math.max(...values) - period));
  const first = sorted[gaps.indexOf(Math.max(...gaps))] ?? 0;
  return (value) => (value < first ? value + period : value);
}

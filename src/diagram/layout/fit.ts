// Stretches a sketch over a map whose area grows with the number of cities.
import { clamp, span, sum, type Point } from '../geometry.js';

const AREA_PER_CITY = 19_000;
/** A sketch is widened by up to this much, toward the shape of a screen. */
const STRETCH = 1.4;
const WIDEST = 2;

/** The size of the box that the cities fill, and their places in it. */
export function fit(sketch: readonly Point[]): { size: Point; homes: Point[] } {
  const [xs, ys] = [sketch.map(({ x }) => x), sketch.map(({ y }) => y)];
  const shape = clamp((STRETCH * span(xs)) / (span(ys) || Number.MIN_VALUE), 1, WIDEST);
  const height = Math.sqrt((AREA_PER_CITY * sketch.length) / shape);
  const size = { x: Math.round(height * shape), y: Math.round(height) };
  const [across, down] = [axis(xs), axis(ys)];
  return { size, homes: sketch.map(({ x, y }) => ({ x: across(x) * size.x, y: down(y) * size.y })) };
}

/** Maps one coordinate to 0 to 1, and gives more of that range to the stretches where cities crowd. */
function axis(values: readonly number[]): (value: number) => number {
  const range = span(values);
  if (range < 1e-9) return () => 0.5;
  const sigmoid = (value: number): number => value / Math.sqrt(1 + value * value);
  const weight = (value: number): number =>
    sum(values.map((other) => sigmoid((16 * (value - other)) / range))) / values.length + (3 * value) / range;
  const [first, last] = [weight(Math.min(...values)), weight(Math.max(...values))];
  return (value) => (weight(value) - first) / (last - first);
}

// A first place for each city, in any unit: from the coordinates, or else from the links.
import type { AnyRuleset } from '../../model/ruleset.js';
import { gap, jitter, span, sum, unroll, type Movable, type Point } from '../geometry.js';

const ROUNDS = 150;

/** The cities' places in degrees, cut at the widest ocean. Null unless they all have coordinates. */
export function fromCoordinates({ cities, board }: AnyRuleset): Point[] | null {
  const norths = cities.map((city) => board[city]?.latitude ?? NaN);
  const easts = cities.map((city) => board[city]?.longitude ?? NaN);
  if (!(span(norths) + span(easts) > 0)) return null;
  const eastOfCut = unroll(easts, 360);
  // The cubic term stretches high latitudes, about as Mercator's projection does.
  return norths.map((north, index) => ({
    x: eastOfCut(easts[index] ?? 0),
    y: -north - (north * north * north) / 15_000,
  }));
}

/** Places whose distances follow the numbers of drives, found by stress majorization. */
export function fromLinks({ cities, distances, start }: AnyRuleset): Point[] {
  type City = (typeof cities)[number];
  const drives = (from: City, to: City): number => distances[from]?.[to] ?? 0;
  const farthest = (score: (city: City) => number): City =>
    cities.reduce((best, city) => (score(city) > score(best) ? city : best));
  // Two pairs of far cities give the axes to start from.
  const west = farthest((city) => drives(start, city));
  const east = farthest((city) => drives(west, city));
  const north = farthest((city) => Math.min(drives(west, city), drives(east, city)));
  const south = farthest((city) => Math.min(drives(west, city), drives(east, city)) + drives(north, city));
  const nodes = cities.map((city, index) => ({
    x: (drives(west, city) - drives(east, city) + jitter(index).x) / 2,
    y: (drives(north, city) - drives(south, city) + jitter(index).y) / 2,
    // Long distances count for less, so that a chain of cities curls up to fill the map.
    wanted: cities.map((other) => drives(city, other) / Math.sqrt(Math.sqrt(drives(city, other) || 1))),
  }));
  for (let round = 0; round < ROUNDS; round++) for (const node of nodes) settle(node, node.wanted, nodes);
  return leveled(nodes);
}

/** Moves a node to the weighted mean of the places where each other node would have it. */
function settle(node: Movable, wanted: readonly number[], nodes: readonly Point[]): void {
  let [x, y, weights] = [0, 0, 0];
  nodes.forEach((other, index) => {
    const length = wanted[index];
    if (!length) return;
    const weight = 1 / (length * length);
    const stretch = length / (gap(node, other) || 1);
    x += weight * (other.x + (node.x - other.x) * stretch);
    y += weight * (other.y + (node.y - other.y) * stretch);
    weights += weight;
  });
  if (weights > 0) Object.assign(node, { x: x / weights, y: y / weights });
}

/** Turns the points so that their principal axis is horizontal. */
function leveled(points: readonly Point[]): Point[] {
  const mean = (of: (point: Point) => number): number => sum(points.map(of)) / points.length;
  const center = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  let axis = { x: 1, y: 0 };
  const along = ({ x, y }: Point): number => (x - center.x) * axis.x + (y - center.y) * axis.y;
  for (let round = 0; round < 20; round++) {
    const next = { x: mean((point) => along(point) * point.x), y: mean((point) => along(point) * point.y) };
    const length = gap(next, { x: 0, y: 0 });
    if (length > 0) axis = { x: next.x / length, y: next.y / length };
  }
  return points.map((point) => ({ x: along(point), y: point.y * axis.x - point.x * axis.y }));
}

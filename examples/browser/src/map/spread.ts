// Moves crowded cities apart, and off the links of others, as little as will do.
import { clamp, gap, nearestOn, type Point } from './geometry';

/** A city's true place on the projection, and where it is drawn. */
export interface Site extends Point {
  readonly home: Point;
}

/** The room that a city needs for its name, cubes and pawns. */
const ROOM = { x: 100, y: 76 };
/** How far a link stays from a city that it does not join. */
const CLEARANCE = 38;
const ROUNDS = 200;

export function spread(sites: Site[], links: [Point, Point][], least: Point, most: Point): void {
  for (let round = 1; round <= ROUNDS; round++) {
    // The cities swell slowly, so that they keep their order, and then stop being drawn home.
    const size = Math.min(1, (2 * round) / ROUNDS);
    const pull = 0.04 * Math.max(0, 1 - (1.2 * round) / ROUNDS);
    for (const site of sites) {
      for (const other of sites) if (other !== site) partCities(site, other, size);
      for (const [a, b] of links) if (a !== site && b !== site) clearLink(site, a, b, size);
      site.x = clamp(site.x + (site.home.x - site.x) * pull, least.x, most.x);
      site.y = clamp(site.y + (site.home.y - site.y) * pull, least.y, most.y);
    }
  }
}

function partCities(a: Point, b: Point, size: number): void {
  if (Math.abs(a.x - b.x) > ROOM.x || Math.abs(a.y - b.y) > ROOM.y) return;
  const apart = Math.cbrt(Math.abs((a.x - b.x) / ROOM.x) ** 3 + Math.abs((a.y - b.y) / ROOM.y) ** 3) / size;
  if (apart >= 1) return;
  const push = (0.2 * (1 - apart)) / apart;
  const step = { x: (a.x - b.x) * push, y: (a.y - b.y) * push };
  shift(a, step, 1);
  shift(b, step, -1);
}

function clearLink(city: Point, a: Point, b: Point, size: number): void {
  if (city.x < Math.min(a.x, b.x) - CLEARANCE || city.x > Math.max(a.x, b.x) + CLEARANCE) return;
  const near = nearestOn(a, b, city);
  const apart = gap(city, near) / (CLEARANCE * size);
  if (apart >= 1) return;
  const push = (0.2 * (1 - apart)) / apart;
  const step = { x: (city.x - near.x) * push, y: (city.y - near.y) * push };
  const towardB = gap(a, near) / gap(a, b);
  shift(city, step, 1);
  shift(a, step, towardB - 1);
  shift(b, step, -towardB);
}

function shift(point: Point, step: Point, times: number): void {
  point.x += step.x * times;
  point.y += step.y * times;
}

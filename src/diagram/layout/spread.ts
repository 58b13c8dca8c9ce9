// Moves crowded cities apart, and off the links of others, as little as will do.
import { between, clamp, gap, jitter, ROOM, rounded, type Movable, type Point } from '../geometry.js';

/** How far a link should stay from a city that it does not join. */
const CLEARANCE = 42;
/** With more links to a city than this, there is no avoiding them. */
const DENSE = 5;
const ROUNDS = 240;
/** The spacing of the places that are tried for a city that still has no room. */
const GRID = 8;

/**
 * A place near each home, such that no two rooms overlap. They lie within `size`, or below it if it is full.
 * `links` are pairs of indices into `homes`.
 */
export function spread(homes: readonly Point[], links: readonly (readonly number[])[], size: Point): Point[] {
  const sites = homes.map((home, index) => ({
    x: home.x + jitter(index).x,
    y: home.y + jitter(index).y,
    home,
  }));
  const avoided = links.length <= DENSE * sites.length ? links : [];
  const ends = avoided.map((link) => link.flatMap((index) => sites[index] ?? []));
  for (let round = 1; round <= ROUNDS; round++) {
    // The cities swell slowly, so that they keep their order, and then stop being drawn home.
    const scale = Math.min(1, (2 * round) / ROUNDS);
    const pull = 0.04 * Math.max(0, 1 - (1.3 * round) / ROUNDS);
    for (const site of sites) {
      for (const [a, b] of ends) if (a && b) clearLink(site, a, b, CLEARANCE * scale);
      for (const other of sites) if (other !== site) partCities(site, other, 1.04 * scale);
      site.x = clamp(site.x + (site.home.x - site.x) * pull, 0, size.x);
      site.y = clamp(site.y + (site.home.y - site.y) * pull, 0, size.y);
    }
  }
  const places: Point[] = [];
  for (const { x, y } of sites)
    places.push(nearestFree(rounded({ x: clamp(x, 0, size.x), y: clamp(y, 0, size.y) }), places, size));
  return places;
}

/** Below 1, the rooms of two cities overlap. */
function roomsApart(a: Point, b: Point): number {
  return Math.max(Math.abs(a.x - b.x) / ROOM.x, Math.abs(a.y - b.y) / ROOM.y);
}

function partCities(a: Movable, b: Movable, scale: number): void {
  const apart = roomsApart(a, b) / scale;
  if (apart >= 1 || apart === 0) return;
  const push = (0.25 * (1 - apart)) / apart;
  const step = { x: (a.x - b.x) * push, y: (a.y - b.y) * push };
  shift(a, step, 1);
  shift(b, step, -1);
}

function clearLink(city: Movable, a: Movable, b: Movable, clearance: number): void {
  if (city === a || city === b) return;
  if (city.x < Math.min(a.x, b.x) - clearance || city.x > Math.max(a.x, b.x) + clearance) return;
  if (city.y < Math.min(a.y, b.y) - clearance || city.y > Math.max(a.y, b.y) + clearance) return;
  const length = gap(a, b) || 1;
  const along = ((city.x - a.x) * (b.x - a.x) + (city.y - a.y) * (b.y - a.y)) / (length * length);
  const share = clamp(along, 0, 1);
  const near = between(a, b, share);
  const apart = gap(city, near) / clearance;
  if (apart >= 1 || apart === 0) return;
  const push = (0.2 * (1 - apart)) / apart;
  const step = { x: (city.x - near.x) * push, y: (city.y - near.y) * push };
  shift(city, step, 1);
  shift(a, step, share - 1);
  shift(b, step, -share);
}

function shift(point: Movable, step: Point, times: number): void {
  point.x += step.x * times;
  point.y += step.y * times;
}

/** The nearest place whose room is free. The row below all the others always has one. */
function nearestFree(wanted: Point, taken: readonly Point[], size: Point): Point {
  const isFree = (place: Point): boolean => taken.every((other) => roomsApart(place, other) >= 1);
  if (isFree(wanted)) return wanted;
  let best = { x: wanted.x, y: Math.max(...taken.map(({ y }) => y)) + ROOM.y };
  for (let y = 0; y <= Math.max(size.y, best.y); y += GRID)
    for (let x = 0; x <= size.x; x += GRID)
      if (gap({ x, y }, wanted) < gap(best, wanted) && isFree({ x, y })) best = { x, y };
  return best;
}

import { gap, type Point } from './geometry';
import type { Site } from './spread';

/** How far the drag of one city reaches. */
const REACH = 45;
/** Lets the sheet miss a city by a little, sooner than fold. */
const SLACK = 0.04;
const ROUNDS = 60;

/**
 * Stretches the map like a rubber sheet, so that each city that was moved is still on its own coast.
 * It is a radial basis interpolation of the cities' moves, fitted by Gauss-Seidel.
 */
export function warpTo(sites: readonly Site[]): (point: Point) => Point {
  const pins = sites.map((site) => ({ site, x: 0, y: 0 }));
  const warp = (point: Point): Point => {
    const moved = { ...point };
    for (const pin of pins) {
      const far = gap(point, pin.site.home) / REACH;
      const drag = (1 + far) * Math.exp(-far);
      moved.x += pin.x * drag;
      moved.y += pin.y * drag;
    }
    return moved;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const pin of pins) {
      const reached = warp(pin.site.home);
      pin.x += (pin.site.x - reached.x - SLACK * pin.x) / (1 + SLACK);
      pin.y += (pin.site.y - reached.y - SLACK * pin.y) / (1 + SLACK);
    }
  }
  return warp;
}

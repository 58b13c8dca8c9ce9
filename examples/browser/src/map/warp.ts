import type { Point } from 'pandemic-rules/diagram';

/** Lets the sheet miss a pin by a little, sooner than fold. */
const SLACK = 0.04;
const ROUNDS = 300;

export function gap(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/**
 * Stretches a map like a rubber sheet, so that each pin goes `from` one place `to` another and drags along
 * what is within `reach`. It is a radial basis interpolation of the moves, fitted by Gauss-Seidel.
 */
export function warpTo(moves: readonly { from: Point; to: Point }[], reach: number): (point: Point) => Point {
  const pins = moves.map((move) => ({ ...move, x: 0, y: 0 }));
  const warp = (point: Point): Point => {
    const moved = { ...point };
    for (const pin of pins) {
      const far = gap(point, pin.from) / reach;
      const drag = (1 + far) * Math.exp(-far);
      moved.x += pin.x * drag;
      moved.y += pin.y * drag;
    }
    return moved;
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const pin of pins) {
      const reached = warp(pin.from);
      pin.x += (pin.to.x - reached.x - SLACK * pin.x) / (1 + SLACK);
      pin.y += (pin.to.y - reached.y - SLACK * pin.y) / (1 + SLACK);
    }
  }
  return warp;
}

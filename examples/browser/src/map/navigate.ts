import { rulesetOf } from 'pandemic-rules';
import type { Point } from 'pandemic-rules/diagram';
import type { City, Table } from '../game/types';
import { placeOf } from './geometry';

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The city that an arrow key leads to: near, and little to the side. */
export function nextCity(table: Table, from: City, key: string): City | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const at = (city: City): Point => placeOf(table, city);
  const costs = rulesetOf(table).cities.flatMap((city) => {
    const [x, y] = [at(city).x - at(from).x, at(city).y - at(from).y];
    const ahead = x * arrow.x + y * arrow.y;
    return ahead > 0 ? [{ city, cost: Math.hypot(x, y) ** 3 / ahead ** 2 }] : [];
  });
  return costs.sort((a, b) => a.cost - b.cost)[0]?.city;
}

export function markOf(city: City): SVGElement | null {
  return document.querySelector<SVGElement>(`[data-city="${CSS.escape(city)}"]`);
}

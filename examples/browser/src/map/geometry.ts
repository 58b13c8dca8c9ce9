import { layoutOf, type Point } from 'pandemic-rules/diagram';
import type { City, Table } from '../game/types';

export function placeOf(table: Table, city: City): Point {
  return layoutOf(table).cities[city] ?? { x: 0, y: 0 };
}

export function translate({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

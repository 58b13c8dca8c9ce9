// The symbols that the map and the panels share. Nothing is told by color alone.
import type { Point } from '../geometry.js';
import type { Drawing } from './options.js';
import { element, moved, text, translate } from './svg.js';

/** A shape for each disease, about 20 units wide. */
const SHAPES: Readonly<Record<string, string>> = {
  blue: 'M0-9A9 9 0 1 0 0 9A9 9 0 1 0 0-9Z',
  yellow: 'M0-10L10.5 8H-10.5Z',
  black: 'M-8-8H8V8H-8Z',
  red: 'M0-10.5L10.5 0L0 10.5L-10.5 0Z',
  purple: 'M0-11L3.3-4L10.5-3L5.3 2.2L6.5 9.5L0 6L-6.5 9.5L-5.3 2.2L-10.5-3L-3.3-4Z',
};

export function diseaseShape({ theme }: Drawing, color: string, at: Point, scale: number): string {
  return element('path', {
    d: SHAPES[color],
    transform: `${translate(at)} scale(${scale})`,
    fill: theme.diseases[color],
    stroke: theme.ink,
    'stroke-width': 1 / scale,
  });
}

/** A pin with the seat's number, counted from 1. The current player's is solid, and the others are hollow. */
export function pawn({ theme, table, number }: Drawing, seat: number, at: Point): string {
  const current = seat === table?.turn.player;
  return moved(
    at,
    element('path', {
      d: 'M0 14L-6.5 6.9A9.5 9.5 0 1 1 6.5 6.9Z',
      fill: current ? theme.ink : theme.paper,
      stroke: theme.ink,
      'stroke-width': 1.6,
    }),
    text(number(seat + 1), { y: 4.6, 'font-size': 13, fill: current ? theme.paper : theme.ink }),
  );
}

export function station({ theme }: Drawing, at: Point, scale: number): string {
  return element('path', {
    d: 'M0-17L15-6V13H-15V-6Z',
    transform: `${translate(at)} scale(${scale})`,
    fill: theme.paper,
    stroke: theme.ink,
    'stroke-width': 2.4,
  });
}

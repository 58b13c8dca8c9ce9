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

/** The shape of a cube that is wanted. */
export function diseaseOutline({ theme }: Drawing, color: string, scale: number): string {
  const paint = {
    fill: theme.diseases[color],
    'fill-opacity': 0.15,
    stroke: theme.faint,
    'stroke-width': 1.4 / scale,
  };
  return element('path', { d: SHAPES[color], transform: `scale(${scale})`, ...paint });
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

/** A quarantine marker: an octagon with a heavy rim, and the number that it shows. */
export function marker({ theme, number }: Drawing, at: Point, shows?: number): string {
  const paint = { fill: theme.paper, stroke: theme.danger, 'stroke-width': 3 };
  return moved(
    at,
    element('path', { d: 'M-4-9.5H4L9.5-4V4L4 9.5H-4L-9.5 4V-4Z', ...paint }),
    shows === undefined ? '' : text(number(shows), { y: 4.4, 'font-size': 12 }),
  );
}

/** A factory: a hall with a saw-tooth roof and a chimney, and its number of doses. */
export function factory({ theme, number }: Drawing, at: Point, doses?: number): string {
  const paint = { fill: theme.paper, stroke: theme.ink, 'stroke-width': 1.6 };
  return moved(
    at,
    element('path', { d: 'M-11 11V-3L-3-9V-3L5-9V-3H7V-12H11V11Z', ...paint }),
    doses === undefined ? '' : text(number(doses), { y: 8.6, 'font-size': 12 }),
  );
}

/** A vial of vaccine. */
export function dose({ theme }: Drawing, at: Point): string {
  const paint = { stroke: theme.ink, 'stroke-width': 1.4 };
  return moved(
    at,
    element('path', { d: 'M-4-9H4M-2.5-9V-5L-5-3V9H5V-3L2.5-5V-9', fill: theme.paper, ...paint }),
    element('path', { d: 'M-5 2H5V9H-5Z', fill: theme.diseases.purple, ...paint }),
  );
}

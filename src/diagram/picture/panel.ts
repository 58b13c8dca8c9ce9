// A band of chips that flow from line to line, in the direction of the language.
import type { Point } from '../geometry.js';
import type { Drawing } from './options.js';
import { element, text } from './svg.js';
import { shortened, widthOf } from './type.js';

/** A few words, with a symbol before them or a figure after them. */
export interface Chip {
  readonly label: string;
  readonly icon?: (at: Point) => string;
  readonly figure?: string;
  /** A card has a border, and a heading has bold letters. */
  readonly style?: 'card' | 'heading';
}

export interface Panel {
  readonly height: number;
  readonly markup: readonly string[];
  /** Each group in words. */
  readonly words: readonly string[];
}

export const NO_PANEL: Panel = { height: 0, markup: [], words: [] };

const SIZE = 14;
const LINE = 30;
const INSET = 8;
const ICON = 22;
const LONGEST = 420;

/** A group of chips stays on one line where it can, and otherwise shares its lines with no other. */
export function panelOf(drawing: Drawing, width: number, groups: readonly (readonly Chip[])[]): Panel {
  if (groups.length === 0) return NO_PANEL;
  const markup: string[] = [];
  const mirrored = (x: number): number => (drawing.language.direction === 'rtl' ? width - x : x);
  let [x, y] = [INSET, INSET + LINE / 2];
  const makeRoom = (needed: number, indent: number): void => {
    if (x > indent && x + needed > width - INSET) [x, y] = [indent, y + LINE];
  };
  for (const group of groups) {
    makeRoom(
      group.reduce((total, chip) => total + measure(chip).width + 4, 0),
      INSET,
    );
    const top = y;
    for (const chip of group) {
      makeRoom(measure(chip).width, chip === group[0] ? INSET : INSET + ICON);
      markup.push(...draw(drawing, chip, (offset) => mirrored(x + offset), y));
      x += measure(chip).width + 4;
    }
    x = y === top ? x + 12 : width;
  }
  const height = y + LINE / 2 + INSET;
  return {
    height,
    markup,
    words: groups.map((group) => group.map(wordsOf).join(', ')),
  };
}

/** A panel on its background, which is as high as the highest of the panels that stand in its place. */
export function banded(drawing: Drawing, width: number, panel: Panel, others: readonly Panel[]): Panel {
  const height = Math.max(panel.height, ...others.map((other) => other.height));
  const ground = height > 0 ? [element('rect', { width, height, fill: drawing.theme.panel })] : [];
  return { ...panel, height, markup: [...ground, ...panel.markup] };
}

function wordsOf({ label, figure }: Chip): string {
  return figure ? `${label} ${figure}` : label;
}

/** The chip's width, and the offsets of the middles of its label and its figure. */
function measure({ label, icon, figure }: Chip): { width: number; label: number; figure: number } {
  const start = 6 + (icon ? ICON : 0);
  const labelWidth = Math.min(LONGEST, widthOf(label, SIZE));
  const figureWidth = figure ? widthOf(figure, SIZE) + 8 : 0;
  return {
    width: start + labelWidth + figureWidth + 6,
    label: start + labelWidth / 2,
    figure: start + labelWidth + figureWidth / 2 + 2,
  };
}

function draw(
  { theme, language }: Drawing,
  chip: Chip,
  xAt: (offset: number) => number,
  y: number,
): string[] {
  const { width, label, figure } = measure(chip);
  const border = { x: Math.min(xAt(0), xAt(width)), y: y - 12, width, height: 24, rx: 6 };
  const weight = chip.style === 'heading' ? undefined : 400;
  return [
    chip.style === 'card' ? element('rect', { ...border, fill: theme.paper, stroke: theme.link }) : '',
    chip.icon?.({ x: xAt(4 + ICON / 2), y }) ?? '',
    text(shortened(chip.label, SIZE, LONGEST), {
      x: xAt(label),
      y: y + 5,
      'font-weight': weight,
      direction: language.direction,
    }),
    chip.figure ? text(chip.figure, { x: xAt(figure), y: y + 5 }) : '',
  ];
}

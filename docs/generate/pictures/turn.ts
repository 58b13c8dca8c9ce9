import type { DecisionKind } from 'pandemic-rules';
import { box, element, INK, LINE, line, PAPER, picture, text, type Point } from './svg.js';

export const TURN_FILE = 'pictures/turn.svg';

interface Rest {
  readonly at: Point;
  /** What is awaited, or what `continue` does. */
  readonly note: string;
  readonly hotZone?: true;
}

interface Arrow {
  readonly path: readonly Point[];
  readonly label?: readonly [Point, ...string[]];
  readonly hotZone?: true;
}

const RESTS: Readonly<Record<DecisionKind, Rest>> = {
  action: { at: [450, 50], note: 'an action, or pass' },
  draw: { at: [450, 180], note: 'draw two cards' },
  epidemic: { at: [110, 310], note: 'Increase and Infect' },
  intensify: { at: [310, 440], note: 'restack the discard' },
  'choose-crisis': { at: [760, 310], note: 'pick the first, resolve it', hotZone: true },
  crisis: { at: [760, 440], note: 'resolve the second', hotZone: true },
  infect: { at: [450, 560], note: 'reveal one card' },
  discard: { at: [160, 750], note: 'down to the hand limit' },
  forecast: { at: [450, 750], note: 'put the cards back' },
  over: { at: [740, 750], note: 'won or lost' },
};

// prettier-ignore
const ARROWS: readonly Arrow[] = [
  { path: [[365, 38], [320, 38], [320, 62], [365, 62]], label: [[265, 50], 'actions left'] },
  { path: [[410, 77], [410, 153]], label: [[410, 112], 'none left'] },
  { path: [[500, 153], [500, 77]], label: [[515, 118], 'Borrowed Time'], hotZone: true },
  { path: [[365, 168], [110, 168], [110, 283]], label: [[110, 220], 'a crisis, resolved,', 'and an epidemic'], hotZone: true },
  { path: [[365, 192], [310, 192], [310, 413]], label: [[310, 270], 'an epidemic:', 'Increase and Infect'] },
  { path: [[450, 207], [450, 533]], label: [[450, 350], 'no epidemic, and', 'at most one crisis'] },
  { path: [[535, 192], [595, 192], [595, 440], [675, 440]], label: [[595, 255], 'one crisis twice:', 'the first resolves'], hotZone: true },
  { path: [[535, 168], [760, 168], [760, 283]], label: [[760, 220], 'two different crises'], hotZone: true },
  { path: [[760, 337], [760, 413]], hotZone: true },
  { path: [[760, 467], [760, 560], [535, 560]], hotZone: true },
  { path: [[60, 337], [60, 452], [225, 452]] },
  { path: [[225, 428], [160, 428], [160, 337]], label: [[160, 385], 'a second epidemic'] },
  { path: [[310, 467], [310, 560], [365, 560]] },
  { path: [[425, 587], [425, 625], [390, 625], [390, 587]], label: [[340, 615], 'more cards'] },
  { path: [[490, 587], [490, 625], [875, 625], [875, 50], [535, 50]], label: [[690, 625], 'the next player’s turn'] },
];

const NOTES: readonly (readonly [Point, ...string[]])[] = [
  [[450, 695], 'These three can interrupt the turn. Dashed parts exist only in Hot Zone.'],
  [[160, 808], 'before action, draw or infect,', 'while a hand is above the limit'],
  [[450, 808], 'whenever Forecast is played;', 'then back to where it was'],
  [[740, 808], 'at the first ending,', 'wherever it comes'],
];

function restShape(kind: string, { at: [x, y], note, hotZone }: Rest): string[] {
  return [
    box([x, y], 170, 54, { fill: '#e3edfb', stroke: INK, 'stroke-dasharray': hotZone && '7 6' }),
    ...text([x, y - 10], [kind], 17, { 'font-family': 'Menlo, Consolas, monospace', 'font-weight': 'bold' }),
    ...text([x, y + 12], [note], 14),
  ];
}

function labelShape([at, ...lines]: readonly [Point, ...string[]]): string[] {
  const width = Math.max(...lines.map(({ length }) => length)) * 7 + 4;
  return [box(at, width, lines.length * 16 + 6, { fill: PAPER }), ...text(at, lines, 14)];
}

export function turnPicture(): string {
  const head = {
    id: 'head',
    viewBox: '0 0 10 10',
    refX: 10,
    refY: 5,
    markerWidth: 6,
    markerHeight: 6,
    orient: 'auto',
  };
  return picture(
    'The decisions of a turn',
    [900, 845],
    [
      element('marker', head, element('path', { d: 'M0 0 10 5 0 10z', fill: LINE })),
      ...ARROWS.map(({ path, hotZone = false }) => line(path, hotZone, { 'marker-end': 'url(#head)' })),
      line(
        [
          [20, 665],
          [880, 665],
        ],
        false,
        { 'stroke-width': 0.5 },
      ),
      ...[...ARROWS.flatMap(({ label }) => (label ? [label] : [])), ...NOTES].flatMap(labelShape),
      ...Object.entries(RESTS).flatMap(([kind, rest]) => restShape(kind, rest)),
    ],
  );
}

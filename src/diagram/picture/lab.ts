// The lab: a row of dishes, and under it the research lines with their spots.
import { cubesIn, seating, SEQUENCES, takesAnyCube } from '../../cards/lab/sequence-cards.js';
import { DISHES, LINES, type ResearchLine } from '../../model/boxes/lab.js';
import type { AnyColor } from '../../model/wide.js';
import { allowedOn, drawnLine, labLines, needsOf, statusOf } from '../../text/speak/lab.js';
import { listing, terms } from '../../text/speak/lines.js';
import type { Page } from '../../text/speak/scene.js';
import type { Drawing } from './options.js';
import { NO_PANEL, type Panel } from './panel.js';
import { diseaseOutline, diseaseShape } from './pieces.js';
import { element, moved, text } from './svg.js';
import { linesOf, shortened } from './type.js';

/** Something drawn around the middle of its top edge, in a given width. */
type Tile = (width: number) => string[];

/** The size of each tile of a grid. */
interface Size {
  readonly least: number;
  readonly most: number;
  readonly height: number;
}

const GAP = 8;
const DISH: Size = { least: 112, most: 170, height: 90 };
const LINE: Size = { least: 360, most: 440, height: 128 };
const SPOT = 30;

/** 1 if the language reads to the right, and -1 if to the left. */
function senseOf({ language }: Drawing): number {
  return language.direction === 'rtl' ? -1 : 1;
}

/** Words that may take two lines, from a baseline down. */
function caption(
  { language }: Drawing,
  words: string,
  y: number,
  width: number,
  size: number,
  weight?: number,
): string[] {
  return linesOf(words, size, width).map((line, at) =>
    text(shortened(line, size, width), {
      y: y + at * (size + 2),
      'font-size': size,
      'font-weight': weight,
      direction: language.direction,
    }),
  );
}

/** A dish shows each color's shape with its count, three to a row. */
function dish(drawing: Drawing, id: string, cubes: Partial<Record<AnyColor, number>>): Tile {
  const { theme, ruleset, name, number } = drawing;
  const sense = senseOf(drawing);
  const colors = ruleset.colors.filter((color) => cubes[color]);
  const rows = [colors.slice(0, 3), colors.slice(3)].filter((row) => row.length > 0);
  const heaps = rows.flatMap((row, down) =>
    row.map((color, across) =>
      moved(
        { x: sense * (across - (row.length - 1) / 2) * 35, y: 27 + (down - (rows.length - 1) / 2) * 21 },
        diseaseShape(drawing, color, { x: -7 * sense, y: 0 }, 0.68),
        text(number(cubes[color]!), { x: 8 * sense, y: 5 }),
      ),
    ),
  );
  return (width) => [
    element('rect', {
      x: -width / 2,
      width,
      height: 54,
      rx: 24,
      fill: theme.paper,
      stroke: theme.ink,
      'stroke-width': 1.6,
    }),
    ...heaps,
    ...caption(drawing, name(id), 70, width, 12),
  ];
}

/** A spot has a solid border and its cube, or a dashed one and the outline or sign of what it takes. */
function spotsOf(drawing: Drawing, { game }: Page, line: ResearchLine): string[][] {
  const { theme } = drawing;
  const origin = { x: 0, y: 0 };
  const box = { x: -SPOT / 2, y: -SPOT / 2, width: SPOT, height: SPOT, rx: 5, fill: 'none' };
  const filled = (color: AnyColor): string[] => [
    element('rect', { ...box, stroke: theme.ink, 'stroke-width': 2.4 }),
    diseaseShape(drawing, color, origin, 1),
  ];
  const empty = (mark: string): string[] => [
    element('rect', { ...box, stroke: theme.faint, 'stroke-dasharray': '3 3' }),
    mark,
  ];
  const wanting = (color: AnyColor): string[] =>
    empty(
      takesAnyCube(game, color) ? text('∗', { y: 6, 'font-size': 18 }) : diseaseOutline(drawing, color, 0.75),
    );
  if (line.color) return [...cubesIn(line.cubes).map(filled), ...seating(game, line).empty.map(wanting)];
  const { gray = 0, ...spots } = SEQUENCES[line.card].spots;
  return [...cubesIn(spots).map(wanting), ...Array.from({ length: gray }, () => empty(text('?', { y: 5 })))];
}

function researchLine(drawing: Drawing, page: Page, label: string, line: ResearchLine | null): Tile {
  const { theme } = drawing;
  const phrases = page.book.table;
  return (width) => {
    const box = { x: -width / 2, width, height: LINE.height, rx: 8, stroke: theme.link };
    const room = width - 2 * GAP;
    if (!line) {
      const outline = element('rect', { ...box, fill: 'none', 'stroke-dasharray': '6 4' });
      return [
        outline,
        ...caption(drawing, phrases.field(label, phrases.closed), LINE.height / 2 + 5, room, 14, 400),
      ];
    }
    const spots = spotsOf(drawing, page, line);
    const [allowed] = listing(page, phrases.allows, terms(page, allowedOn(page, line)));
    const oneLine = (words: string, y: number, size: number, weight?: number): string[] =>
      caption(drawing, shortened(words, size, room), y, room, size, weight);
    return [
      element('rect', { ...box, fill: theme.paper }),
      ...oneLine(phrases.field(label, drawing.name(line.card)), 20, 14),
      ...oneLine(allowed ?? phrases.items(statusOf(page, line)), 38, 12, 400),
      ...spots.map((spot, at) => moved({ x: (at - (spots.length - 1) / 2) * (SPOT + 6), y: 65 }, ...spot)),
      ...caption(drawing, needsOf(page, line), 101, room, 12, 400),
    ];
  };
}

/** Tiles in as few rows as fit, each row in the middle, in the direction of the language. */
function grid(
  drawing: Drawing,
  tiles: readonly Tile[],
  size: Size,
  width: number,
  top: number,
): Omit<Panel, 'words'> {
  const columns = Math.min(tiles.length, Math.floor((width - GAP) / (size.least + GAP)));
  const step = Math.min(size.most + GAP, Math.floor((width - GAP) / columns));
  const sense = senseOf(drawing);
  const markup = tiles.map((tile, at) => {
    const row = Math.floor(at / columns);
    const inRow = Math.min(columns, tiles.length - row * columns);
    const x = width / 2 + sense * step * ((at % columns) - (inRow - 1) / 2);
    return moved({ x, y: top + row * (size.height + GAP) }, ...tile(step - GAP));
  });
  return { markup, height: Math.ceil(tiles.length / columns) * (size.height + GAP) };
}

export function labPanel(drawing: Drawing, width: number): Panel {
  const { page, name } = drawing;
  const lab = page?.table.lab;
  if (!page || !lab) return NO_PANEL;
  const waiting = lab.purpleWaits ? [dish(drawing, 'beside', { purple: 1 })] : [];
  const dishes = grid(
    drawing,
    [...DISHES.map((id) => dish(drawing, id, lab.dishes[id])), ...waiting],
    DISH,
    width,
    2 * GAP,
  );
  const drawn = drawnLine(page);
  const tiles = [
    ...LINES.map((id) => researchLine(drawing, page, name(id), lab.lines[id])),
    ...(drawn ? [researchLine(drawing, page, page.book.table.pending, drawn)] : []),
  ];
  const lines = grid(drawing, tiles, LINE, width, 2 * GAP + dishes.height);
  return {
    height: 2 * GAP + dishes.height + lines.height,
    markup: [...dishes.markup, ...lines.markup],
    words: labLines(page)
      .slice(1)
      .map((line) => line.trim()),
  };
}

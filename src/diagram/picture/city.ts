// One city, drawn around the origin and within its room: cubes at its sides, pawns and tokens above and name below.
import { cubesAt } from '../../engine/readers.js';
import type { AnyCity, AnyColor } from '../../model/wide.js';
import { ROOM, type Point } from '../geometry.js';
import type { Drawing } from './options.js';
import { diseaseShape, factory, marker, pawn, station } from './pieces.js';
import { element, text } from './svg.js';
import { linesOf, shortened, widthOf } from './type.js';

const ORIGIN = { x: 0, y: 0 };
const CUBE = 12;
const NAME = { size: 14, least: 11, width: ROOM.x - 4 };

interface Heap {
  readonly color: AnyColor;
  readonly count: number;
}

export interface Contents {
  readonly heaps: readonly Heap[];
  readonly seats: readonly number[];
  readonly hasStation: boolean;
  /** What its quarantine marker shows, if it has one. */
  readonly shows?: number | undefined;
  /** The doses in its factory, if it has one. */
  readonly doses?: number | undefined;
}

export function contentsOf({ table, ruleset }: Drawing, city: AnyCity): Contents {
  if (!table) return { heaps: [], seats: [], hasStation: false };
  return {
    heaps: ruleset.colors
      .map((color) => ({ color, count: cubesAt(table, city, color) }))
      .filter(({ count }) => count > 0),
    seats: table.players.flatMap((player, seat) => (player.city === city ? seat : [])),
    hasStation: table.stations.includes(city),
    shows: table.quarantines?.[city],
    doses: table.factories?.[city],
  };
}

export function isEmpty({ heaps, seats, hasStation, shows, doses }: Contents): boolean {
  return (
    heaps.length === 0 && seats.length === 0 && !hasStation && shows === undefined && doses === undefined
  );
}

/** The city in words: "Lima: Yellow 3, Medic". */
export function cityWords(drawing: Drawing, city: AnyCity): string {
  const { namer, name, number } = drawing;
  const { heaps, seats, hasStation, shows, doses } = contentsOf(drawing, city);
  const facts = [
    ...heaps.map(({ color, count }) => `${name(color)} ${number(count)}`),
    ...(hasStation ? [`${name('stations')} ${number(1)}`] : []),
    ...(shows === undefined ? [] : [`${name('quarantine')} ${number(shows)}`]),
    ...(doses === undefined
      ? []
      : [`${name('factories')} ${number(1)}`, `${name('vaccine')} ${number(doses)}`]),
    ...seats.map((seat) => namer.player(seat).name),
  ];
  return facts.length > 0 ? `${namer.city(city)}: ${facts.join(', ')}` : namer.city(city).name;
}

/** What lies under the links: a disc that grows with the cubes, and the ring of a highlight. */
export function cityGround(drawing: Drawing, city: AnyCity): string[] {
  const { theme, options } = drawing;
  const discs = contentsOf(drawing, city).heaps.map(({ color, count }) =>
    element('circle', { r: 13 + 8 * count, fill: theme.diseases[color], opacity: 0.2 }),
  );
  if (!options.highlight?.includes(city)) return discs;
  const box = { x: -ROOM.x / 2, y: -ROOM.y / 2, width: ROOM.x, height: ROOM.y + 4, rx: 22 };
  const paint = { fill: theme.highlight, 'fill-opacity': 0.1, stroke: theme.highlight, 'stroke-width': 2.5 };
  return [...discs, element('rect', { ...box, ...paint })];
}

export function cityMark(drawing: Drawing, city: AnyCity): string[] {
  const contents = contentsOf(drawing, city);
  const { heaps, hasStation } = contents;
  const color = drawing.ruleset.board[city]?.color ?? '';
  return [
    ...(hasStation ? [station(drawing, ORIGIN, 0.95)] : []),
    diseaseShape(drawing, color, { x: 0, y: hasStation ? 1 : 0 }, hasStation ? 0.75 : 1),
    ...label(drawing, drawing.namer.city(city).name),
    ...heaps.flatMap((heap, index) => cubes(drawing, heap, index, heaps.length)),
    ...topRow(drawing, contents),
  ];
}

/** The marker, the pawns and the factory, which move closer where they would not fit the room. */
function topRow(drawing: Drawing, { seats, shows, doses }: Contents): string[] {
  const pieces = [
    ...(shows === undefined ? [] : [(at: Point) => marker(drawing, at, shows)]),
    ...seats.map((seat) => (at: Point) => pawn(drawing, seat, at)),
    ...(doses === undefined ? [] : [(at: Point) => factory(drawing, at, doses)]),
  ];
  const step = Math.min(pieces.length > seats.length ? 24 : 21, (ROOM.x - 16) / (pieces.length - 1));
  return pieces.map((piece, index) => piece({ x: (index - (pieces.length - 1) / 2) * step, y: -29 }));
}

/** Heaps take the right and the left side in turn. One that the next cube would make break out is outlined. */
function cubes(drawing: Drawing, { color, count }: Heap, index: number, heaps: number): string[] {
  const { theme } = drawing;
  const onLeft = index % 2;
  const rows = Math.ceil((heaps - onLeft) / 2);
  const width = count * CUBE + 4;
  const height = rows > 2 ? CUBE : CUBE + 4;
  const x = onLeft ? -15 - width : 15;
  const y = (Math.floor(index / 2) - (rows - 1) / 2) * height;
  const outline = count < 3 ? { stroke: theme.link } : { stroke: theme.danger, 'stroke-width': 2 };
  return [
    element('rect', { x, y: y - height / 2, width, height, rx: 4, fill: theme.paper, ...outline }),
    ...Array.from({ length: count }, (_, cube) =>
      diseaseShape(drawing, color, { x: x + 2 + (cube + 0.5) * CUBE, y }, 0.52),
    ),
  ];
}

/** A long name takes two lines, then smaller letters, and at last an ellipsis. */
function label({ theme }: Drawing, name: string): string[] {
  const lines = linesOf(name, NAME.size, NAME.width);
  const fitting = NAME.width / Math.max(...lines.map((line) => widthOf(line, 1)));
  const size = Math.max(NAME.least, Math.min(lines.length > 1 ? 12 : NAME.size, Math.floor(fitting)));
  const halo = { stroke: theme.paper, 'stroke-width': 3.5, 'paint-order': 'stroke' };
  return lines.map((line, index) =>
    text(shortened(line, size, NAME.width), { y: 15 + size * (index + 1), 'font-size': size, ...halo }),
  );
}

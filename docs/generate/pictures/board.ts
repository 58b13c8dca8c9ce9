import { cityOf, rulesetOf, type City, type Color, type RulesetId } from 'pandemic-rules';
import { en } from 'pandemic-rules/text';
import { LAYOUTS, type Layout } from './layouts.js';
import { box, INK, line, picture, text, type Point } from './svg.js';

const FONT = 19;
const LONGEST_LINE = 9;

const PAINTS: Readonly<Record<Color<RulesetId>, readonly [fill: string, ink: string]>> = {
  blue: ['#1f5fbf', '#fff'],
  yellow: ['#f4ce3e', INK],
  black: ['#2b2d31', '#fff'],
  red: ['#c4302b', '#fff'],
};

export function boardFile(ruleset: RulesetId): string {
  return `board-${ruleset}.svg`;
}

/** A long name breaks at the space nearest its middle. */
function linesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2));
  return at === undefined || name.length < LONGEST_LINE ? [name] : [name.slice(0, at), name.slice(at + 1)];
}

function cityShape(name: string, color: Color<RulesetId>, place: Point): string[] {
  const [fill, ink] = PAINTS[color];
  const lines = linesOf(name);
  const width = Math.max(...lines.map(({ length }) => length)) * 10 + 22;
  return [box(place, width, lines.length * 22 + 12, { fill }), ...text(place, lines, FONT, { fill: ink })];
}

/** Half of a link across the Pacific: it runs off the picture's edge, where it names the other end. */
function stub(from: Point, edge: Point, name: string): string[] {
  const [x, y] = edge;
  const place: Point = [x === 0 ? 6 : x - 6, y + (y > from[1] ? 16 : -16)];
  return [
    line([from, edge], false),
    ...text(place, [`to ${name}`], 17, { 'text-anchor': x === 0 ? 'start' : 'end', 'font-style': 'italic' }),
  ];
}

function linkShape<R extends RulesetId>(
  { size: [width], places, unconfirmed }: Layout<R>,
  ends: readonly [City<R>, City<R>],
): string[] {
  const [west, east] = places[ends[0]][0] < places[ends[1]][0] ? ends : [ends[1], ends[0]];
  const [from, to] = [places[west], places[east]];
  if (to[0] - from[0] < width / 2)
    return [
      line(
        [from, to],
        unconfirmed.some((link) => link.join() === ends.join()),
      ),
    ];
  const slope = Math.round((to[1] - from[1]) / 5);
  return [
    ...stub(from, [0, from[1] + slope], en.name(east)),
    ...stub(to, [width, to[1] - slope], en.name(west)),
  ];
}

export function boardPicture<R extends RulesetId>(ruleset: R): string {
  const layout: Layout<R> = LAYOUTS[ruleset];
  const { name, cities, links } = rulesetOf(ruleset);
  return picture(`The board of ${name}`, layout.size, [
    ...links.flatMap((ends) => linkShape(layout, ends)),
    ...cities.flatMap((city) => cityShape(en.name(city), cityOf(ruleset, city).color, layout.places[city])),
  ]);
}

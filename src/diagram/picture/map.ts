import type { RulesetId } from '../../model/games.js';
import type { AnyCity } from '../../model/wide.js';
import { between, gap, type Point } from '../geometry.js';
import type { LayoutLink } from '../layout/layout.js';
import { cityGround, cityMark, cityWords } from './city.js';
import type { Frame } from './frame.js';
import type { Drawing } from './options.js';
import { element, escaped, moved, text, translate } from './svg.js';
import { shortened } from './type.js';

/** How much is drawn of a link to a city that a crop leaves out. */
const STUB = 56;
const SIGN = { size: 12, width: 110, height: 15 };

/** The name of the city that a link reaches beyond the edge of the map. */
interface Sign extends Point {
  readonly city: AnyCity;
}

export function mapOf(drawing: Drawing, frame: Frame): string[] {
  const { layout, theme } = drawing;
  const places = [...frame.places];
  const signs: Sign[] = [];
  const links = layout.links.flatMap((link) => linkLines(drawing, frame, link, signs));
  return [
    ...places.flatMap(([city, at]) => {
      const ground = cityGround(drawing, city);
      return ground.length > 0 ? moved(at, ...ground) : [];
    }),
    element('g', { stroke: theme.link, 'stroke-width': 1.8, 'stroke-linecap': 'round' }, ...links),
    ...signposts(drawing, signs),
    ...places.map(([city, at]) =>
      element(
        'g',
        { 'data-city': city, transform: translate(at) },
        element('title', {}, escaped(cityWords(drawing, city))),
        ...cityMark(drawing, city),
      ),
    ),
  ];
}

/** A whole line where the frame holds both ends, and otherwise a dashed part from each end that it holds. */
function linkLines({ layout }: Drawing, frame: Frame, link: LayoutLink<RulesetId>, signs: Sign[]): string[] {
  const ends = [link.from, link.to];
  const [from, to] = ends.map((city) => layout.cities[city]);
  if (!from || !to) return [];
  const around = link.wraps ? Math.sign(from.x - to.x) * layout.width : 0;
  const way = { x: to.x + around - from.x, y: to.y - from.y };
  const [start, end] = ends.map((city) => frame.places.get(city));
  if (start && end && end.x - start.x === way.x) return [line(start, end)];
  return [start, end].flatMap((near, index) => {
    if (!near) return [];
    const sense = index === 0 ? 1 : -1;
    const far = { x: near.x + sense * way.x, y: near.y + sense * way.y };
    if (!start || !end) return line(near, between(near, far, Math.min(1, STUB / gap(near, far))), '2 5');
    const edge = far.x < near.x ? 0 : frame.width;
    const exit = between(near, far, Math.min(1, (edge - near.x) / (far.x - near.x)));
    signs.push({ x: edge, y: exit.y + (exit.y > near.y ? 17 : -8), city: index === 0 ? link.to : link.from });
    return line(near, exit, '7 5');
  });
}

function line(from: Point, to: Point, dashes?: string): string {
  return element('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, 'stroke-dasharray': dashes });
}

/** A sign that would meet the one above it moves down. */
function signposts({ theme, namer }: Drawing, signs: readonly Sign[]): string[] {
  const lowest = new Map<number, number>();
  return [...signs]
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, city }) => {
      const baseline = Math.max(y, (lowest.get(x) ?? 0) + SIGN.height);
      lowest.set(x, baseline);
      return text(shortened(namer.city(city).name, SIGN.size, SIGN.width), {
        x: x === 0 ? 6 : x - 6,
        y: baseline,
        'text-anchor': x === 0 ? 'start' : 'end',
        'font-size': SIGN.size,
        'font-weight': 400,
        fill: theme.faint,
        stroke: theme.paper,
        'stroke-width': 4,
        'paint-order': 'stroke',
      });
    });
}

// Which part of the map a picture shows.
import type { AnyCity } from '../../model/wide.js';
import { ROOM, span, unroll, type Point } from '../geometry.js';
import { contentsOf, isEmpty } from './city.js';
import type { Drawing } from './options.js';

export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The cities that are shown, and their places in the frame. */
  readonly places: ReadonlyMap<AnyCity, Point>;
}

/** A crop also shows any other city that lies among its cities, or this near to them. */
const SLACK = 16;
const PADDING = { x: ROOM.x / 2 + SLACK + 4, y: ROOM.y / 2 + SLACK + 4 };
/** A narrower picture would have no room for its panels. */
const LEAST_WIDTH = 460;
const WIDTH_WITHOUT_MAP = 760;

/** `others` are the drawings that share the frame. */
export function frameOf(drawing: Drawing, others: readonly Drawing[]): Frame {
  const { layout, ruleset, options } = drawing;
  if (options.map === false)
    return { width: options.width ?? WIDTH_WITHOUT_MAP, height: 0, places: new Map() };
  const at = (city: AnyCity): Point => layout.cities[city] ?? PADDING;
  const wanted = [drawing, ...others].flatMap(subjectOf).map(at);
  if (wanted.length === 0) {
    const width = Math.max(LEAST_WIDTH, layout.width);
    const place = ({ x, y }: Point): Point => ({ x: x + (width - layout.width) / 2, y });
    return { width, height: layout.height, places: new Map(ruleset.cities.map((id) => [id, place(at(id))])) };
  }
  // On a map that wraps, the shortest way to hold the cities may be across its edge.
  const wraps = layout.links.some((link) => link.wraps);
  const shifts = wraps ? [0, layout.width, -layout.width] : [0];
  const eastOfCut = unroll(
    wanted.map(({ x }) => x),
    layout.width,
  );
  const xs = wanted.map(({ x }) => (wraps ? eastOfCut(x) : x));
  const ys = wanted.map(({ y }) => y);
  const width = Math.max(LEAST_WIDTH, span(xs) + 2 * PADDING.x);
  const height = span(ys) + 2 * PADDING.y;
  const [left, top] = [Math.min(...xs) - Math.round((width - span(xs)) / 2), Math.min(...ys) - PADDING.y];
  const fits = ({ x, y }: Point): boolean =>
    Math.abs(x - width / 2) <= span(xs) / 2 + SLACK && Math.abs(y - height / 2) <= span(ys) / 2 + SLACK;
  const places = ruleset.cities.flatMap((city) => {
    const place = shifts.map((shift) => ({ x: at(city).x + shift - left, y: at(city).y - top })).find(fits);
    return place ? [[city, place] as const] : [];
  });
  return { width, height, places: new Map(places) };
}

/** The cities that a crop must hold. None stands for the whole map. */
function subjectOf(drawing: Drawing): readonly AnyCity[] {
  const { crop = false, highlight = [] } = drawing.options;
  const { cities, board } = drawing.ruleset;
  if (crop === false) return [];
  if (crop !== true) return crop;
  if (highlight.length === 0) return cities.filter((city) => !isEmpty(contentsOf(drawing, city)));
  return cities.filter((city) =>
    [city, ...(board[city]?.neighbors ?? [])].some((near) => highlight.includes(near)),
  );
}

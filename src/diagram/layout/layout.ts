import { freeze } from 'immer';
import { rulesetOf, type RulesetSource } from '../../engine/readers.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import type { City, GameId, Keyed, RulesetId } from '../../model/games.js';
import type { AnyCity } from '../../model/wide.js';
import { between, rounded, type Point } from '../geometry.js';
import { fit } from './fit.js';
import { fromCoordinates, fromLinks } from './sketch.js';
import { spread } from './spread.js';

/** Where to draw a board, in whole units that suit text of size 14. */
export interface Layout<R extends GameId = 'base'> {
  /** The width of the map. */
  readonly width: number;
  /** The height of the map. */
  readonly height: number;
  /** Each city's center. A box 112 wide and 84 high around it lies on the map, and meets no other city's. */
  readonly cities: Keyed<R, City<R>, Point>;
  /** Every link, in the order of the ruleset's `links`. */
  readonly links: readonly LayoutLink<R>[];
}

/** How to draw one link. */
export interface LayoutLink<R extends GameId = 'base'> {
  /** One of its cities. */
  readonly from: City<R>;
  /** The other. */
  readonly to: City<R>;
  /** Whether it leaves the map at one side and comes back at the other. */
  readonly wraps: boolean;
  /** One line from `from` to `to`. If it wraps, two: from `from` to the edge, and from `to` to the other edge. */
  readonly lines: readonly (readonly [start: Point, end: Point])[];
}

export type AnyLayout = Layout<RulesetId>;

const MARGIN = { x: 64, y: 56 };
/** The wider margin leaves room to name the city at the far end of a link that wraps. */
const WRAP_MARGIN = 140;

const layouts = /* @__PURE__ */ new WeakMap<AnyRuleset, AnyLayout>();

/**
 * Places the cities of a board, by their coordinates if all have them, and otherwise by their links.
 * The same board always gives the same frozen layout.
 */
export function layoutOf<R extends GameId>(source: RulesetSource<R>): Layout<R>;
export function layoutOf(source: RulesetSource<GameId>): Layout<GameId> {
  const ruleset = rulesetOf(source as RulesetSource<RulesetId>);
  const layout = layouts.get(ruleset) ?? freeze(layOut(ruleset), true);
  layouts.set(ruleset, layout);
  return layout;
}

function layOut(ruleset: AnyRuleset): AnyLayout {
  const { cities, links } = ruleset;
  const globe = fromCoordinates(ruleset);
  const east = (city: AnyCity): number => globe?.[cities.indexOf(city)]?.x ?? 0;
  const wraps = ([from, to]: readonly [AnyCity, AnyCity]): boolean => Math.abs(east(from) - east(to)) > 180;
  const { size, homes } = fit(globe ?? fromLinks(ruleset));
  const inland = links.filter((link) => !wraps(link)).map((link) => link.map((end) => cities.indexOf(end)));
  const side = links.some(wraps) ? WRAP_MARGIN : MARGIN.x;
  const places = spread(homes, inland, size).map(({ x, y }) => ({ x: x + side, y: y + MARGIN.y }));
  const width = size.x + 2 * side;
  const at = (city: AnyCity): Point => places[cities.indexOf(city)] ?? MARGIN;
  return {
    width,
    height: Math.max(size.y + MARGIN.y, ...places.map(({ y }) => y)) + MARGIN.y,
    cities: Object.fromEntries(cities.map((city) => [city, at(city)])),
    links: links.map((link) => {
      const [from, to] = link;
      const lines = wraps(link) ? overTheEdge(at(from), at(to), width) : [[at(from), at(to)] as const];
      return { from, to, wraps: wraps(link), lines };
    }),
  };
}

/** The two halves of the straight line that would join the cities if the map were rolled into a tube. */
function overTheEdge(from: Point, to: Point, width: number): LayoutLink['lines'] {
  const exit = from.x < to.x ? 0 : width;
  const [before, after] = [Math.abs(exit - from.x), Math.abs(width - exit - to.x)];
  const { y } = rounded(between(from, to, before / (before + after)));
  return [
    [from, { x: exit, y }],
    [to, { x: width - exit, y }],
  ];
}

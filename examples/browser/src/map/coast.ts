// Runs at build time, from vite.config.ts, so that the page gets finished paths and not the whole atlas.
import { createRequire } from 'node:module';
import { geoGraticule10, geoMercator, geoPath, type GeoPermissibleObjects, type GeoStream } from 'd3-geo';
import { cityOf, rulesetIds, rulesetOf, type RulesetId } from 'pandemic-rules';
import { layoutOf, type Point } from 'pandemic-rules/diagram';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import { gap, warpTo } from './warp';

const atlas: Topology = createRequire(import.meta.url)('world-atlas/land-50m.json');

/** Detail finer than this, on the drawn map, is left out. */
const FINEST = 2.5;

/** How far a city drags the land with it. */
const REACH = 90;

/** Games that share a board share its coast, which is filed under the first of them. */
const firstOnBoard = (id: RulesetId): RulesetId =>
  rulesetIds.find((other) => String(rulesetOf(other).cities) === String(rulesetOf(id).cities)) ?? id;

/** For each board, the games on it, and its land and grid of meridians and parallels as SVG paths. */
export const coasts = [...new Set(rulesetIds.map(firstOnBoard))].map((first) => ({
  games: rulesetIds.filter((id) => firstOnBoard(id) === first),
  ...coastOf(first),
}));

/** Fits a Mercator map to the layout, and then stretches it so that each city lies on its own coast. */
function coastOf(id: RulesetId): { land: string; grid: string } {
  const { width, height, cities } = layoutOf(id);
  const infos = rulesetOf(id).cities.map((city) => cityOf(id, city));
  const easts = infos.map(({ longitude }) => longitude);
  const projection = geoMercator().rotate([-(Math.min(...easts) + Math.max(...easts)) / 2, 0]);
  const pins = infos.map((info) => {
    const [x, y] = projection([info.longitude, info.latitude]) ?? [0, 0];
    return { from: { x, y }, to: cities[info.id] ?? { x, y } };
  });
  const along = (axis: keyof Point): ((value: number) => number) =>
    rescale(
      pins.map(({ from }) => from[axis]),
      pins.map(({ to }) => to[axis]),
    );
  const [across, down] = [along('x'), along('y')];
  const fit = ({ x, y }: Point): Point => ({ x: across(x), y: down(y) });
  const warp = warpTo(
    pins.map(({ from, to }) => ({ from: fit(from), to })),
    REACH,
  );
  const inSight = (point: Point): boolean => gap(point, { x: width / 2, y: height / 2 }) < width;
  const place = (point: Point): Point => warp(fit(point));
  const path = geoPath({ stream: (out) => projection.stream(placing(place, inSight, out)) }).digits(1);
  const draw = (shape: GeoPermissibleObjects): string => path(shape) ?? '';
  return { land: draw(feature(atlas, 'land')), grid: draw(geoGraticule10()) };
}

/** The linear map from the range of one list to that of another. */
function rescale(from: number[], to: number[]): (value: number) => number {
  const scale = (Math.max(...to) - Math.min(...to)) / (Math.max(...from) - Math.min(...from));
  const offset = Math.min(...to) - scale * Math.min(...from);
  return (value) => offset + scale * value;
}

/** Moves each line onto the map, thins it, and drops it if it is a speck or out of sight. */
function placing(
  place: (point: Point) => Point,
  inSight: (point: Point) => boolean,
  out: GeoStream,
): GeoStream {
  let line: Point[] = [];
  return {
    point(x, y) {
      const [last, next] = [line.at(-1), place({ x, y })];
      if (!last || gap(last, next) > (inSight(next) ? FINEST : 20 * FINEST)) line.push(next);
    },
    lineStart() {
      line = [];
    },
    lineEnd() {
      if (line.length < 4 || !line.some(inSight)) return;
      out.lineStart();
      for (const { x, y } of line) out.point(x, y);
      out.lineEnd();
    },
    polygonStart: () => out.polygonStart(),
    polygonEnd: () => out.polygonEnd(),
  };
}

// Runs at build time, from vite.config.ts, so that the page gets finished paths and not the whole atlas.
import { createRequire } from 'node:module';
import { geoGraticule10, geoPath, type GeoPermissibleObjects, type GeoStream } from 'd3-geo';
import { rulesetIds } from 'pandemic-rules';
import { feature } from 'topojson-client';
import type { Topology } from 'topojson-specification';
import { gap, type Point } from './geometry';
import { layoutOf, type Layout } from './layout';

const atlas: Topology = createRequire(import.meta.url)('world-atlas/land-50m.json');

/** Detail finer than this, on the drawn map, is left out. */
const FINEST = 2.5;

/** For each ruleset, the land and the grid of meridians and parallels, as SVG paths. */
export const coasts = Object.fromEntries(
  rulesetIds.map((id) => {
    const layout = layoutOf(id);
    const path = geoPath({ stream: (out) => layout.projection.stream(placing(layout, out)) }).digits(1);
    const draw = (shape: GeoPermissibleObjects): string => path(shape) ?? '';
    return [id, { land: draw(feature(atlas, 'land')), grid: draw(geoGraticule10()) }];
  }),
);

/** Moves each line onto the map, thins it, and drops it if it is a speck or out of sight. */
function placing(layout: Layout, out: GeoStream): GeoStream {
  const inSight = (point: Point): boolean =>
    gap(point, { x: layout.width / 2, y: layout.height / 2 }) < layout.width;
  let line: Point[] = [];
  return {
    point(x, y) {
      const [last, next] = [line.at(-1), layout.place({ x, y })];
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

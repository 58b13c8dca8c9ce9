// Lays out any board from its cities' coordinates and links.
import { geoMercator, type GeoProjection } from 'd3-geo';
import { cityOf, rulesetOf, type RulesetId } from 'pandemic-rules';
import type { City } from '../game/types';
import { between, type Point } from './geometry';
import { spread, type Site } from './spread';
import { warpTo } from './warp';

export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly projection: GeoProjection;

  /** Takes a point of the projection to where it is drawn. */
  place(point: Point): Point;
  at(city: City): Point;
  /** Where the link from one city heads: to the other, or to its image beyond the map's edge. */
  toward(from: City, to: City): Point;
}

const MARGIN = { x: 88, y: 50 };
/** The height grows with the number of cities, so that a small board is drawn larger. */
const heightFor = (cities: number): number => 440 + 6 * cities;
/** How far the projection may be stretched to come closer to the shape of a screen. */
const MOST_STRETCH = 1.5;
const SCREEN_SHAPE = 1.9;

const layouts = new Map<RulesetId, Layout>();

export function layoutOf(id: RulesetId): Layout {
  const layout = layouts.get(id) ?? layOut(id);
  layouts.set(id, layout);
  return layout;
}

function layOut(id: RulesetId): Layout {
  const { cities, links } = rulesetOf(id);
  const { projection, project, width, height, stretch } = frame(id);
  const sites = new Map(
    cities.map((city): [City, Site] => {
      const home = stretch(project(city));
      return [city, { ...home, home }];
    }),
  );
  const at = (city: City): Point => sites.get(city) ?? MARGIN;
  const toward = (from: City, to: City): Point => {
    const east = cityOf(id, to).longitude - cityOf(id, from).longitude;
    return Math.abs(east) > 180 ? { x: at(to).x - Math.sign(east) * width, y: at(to).y } : at(to);
  };
  const inland = links.filter(([a, b]) => toward(a, b) === at(b));
  const segments = inland.map(([a, b]): [Point, Point] => [at(a), at(b)]);
  spread([...sites.values()], segments, MARGIN, { x: width - MARGIN.x, y: height - MARGIN.y });
  const warp = warpTo([...sites.values()]);
  return { width, height, projection, place: (point) => warp(stretch(point)), at, toward };
}

/** A Mercator projection, stretched so that the cities fill the map. */
function frame(id: RulesetId) {
  const { cities } = rulesetOf(id);
  const longitudes = cities.map((city) => cityOf(id, city).longitude);
  const projection = geoMercator().rotate([-(Math.min(...longitudes) + Math.max(...longitudes)) / 2, 0]);
  const project = (city: City): Point => {
    const { longitude, latitude } = cityOf(id, city);
    const [x, y] = projection([longitude, latitude]) ?? [0, 0];
    return { x, y };
  };
  const across = axis(cities.map((city) => project(city).x));
  const down = axis(cities.map((city) => project(city).y));
  const height = heightFor(cities.length);
  const width = Math.round(height * Math.min(SCREEN_SHAPE, (MOST_STRETCH * across.span) / down.span));
  const stretch = ({ x, y }: Point): Point => ({
    x: MARGIN.x + across.share(x) * (width - 2 * MARGIN.x),
    y: MARGIN.y + down.share(y) * (height - 2 * MARGIN.y),
  });
  return { projection, project, width, height, stretch };
}

/** Maps one coordinate to 0 to 1, and gives more of that range to the stretches where cities crowd. */
function axis(values: number[]) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const span = most - least;
  const weight = (value: number): number =>
    values.reduce((sum, other) => sum + Math.tanh((14 * (value - other)) / span), 0) / values.length +
    (3 * value) / span;
  const [first, last] = [weight(least), weight(most)];
  return { span, share: (value: number) => (weight(value) - first) / (last - first) };
}

/** Where a link leaves the map, if it does. */
export function exitOf(layout: Layout, from: City, to: City): Point | undefined {
  const [start, end] = [layout.at(from), layout.toward(from, to)];
  if (end === layout.at(to)) return undefined;
  return between(start, end, ((end.x < 0 ? 0 : layout.width) - start.x) / (end.x - start.x));
}

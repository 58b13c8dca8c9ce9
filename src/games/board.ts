import type { City, Color, RulesetId } from '../model/vocabulary.js';
import type { AnyCity } from '../model/wide.js';
import type { AnyCityInfo, AnyRuleset } from '../model/ruleset.js';

type CityRow<R extends RulesetId> = readonly [
  name: string,
  color: Color<R>,
  population: number,
  latitude: number,
  longitude: number,
];

/** A board as it is written down: each link stands once, under the earlier of its two cities. */
export interface BoardData<R extends RulesetId> {
  readonly cities: Readonly<Record<City<R>, CityRow<R>>>;
  readonly links: Readonly<Partial<Record<City<R>, readonly City<R>[]>>>;
}

type Geography = Pick<AnyRuleset, 'board' | 'links' | 'distances'>;

export function layOut<R extends RulesetId>(cities: readonly City<R>[], data: BoardData<R>): Geography {
  const links = cities.flatMap((from) => (data.links[from] ?? []).map((to) => [from, to] as const));
  const infos = cities.map((id): AnyCityInfo => {
    const [name, color, population, latitude, longitude] = data.cities[id];
    const neighbors = links.flatMap(([a, b]) => (a === id ? [b] : b === id ? [a] : [])).sort();
    return { id, name, color, population, latitude, longitude, neighbors };
  });
  // With no prototype, a key such as "constructor" finds nothing, and V8 looks cities up twice as fast.
  const board: Geography['board'] = Object.assign(
    Object.create(null),
    Object.fromEntries(infos.map((info) => [info.id, info])),
  );
  const distances = Object.fromEntries(cities.map((city) => [city, distancesFrom(board, city)]));
  return { board, links, distances };
}

function distancesFrom(board: Geography['board'], origin: AnyCity): Record<string, number> {
  const found = new Map([[origin, 0]]);
  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [city, distance] of found) {
    for (const next of board[city]?.neighbors ?? []) if (!found.has(next)) found.set(next, distance + 1);
  }
  return Object.fromEntries(found);
}

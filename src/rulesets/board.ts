import type { City, Color, RulesetId } from '../model/games.js';
import type { AnyCityInfo, AnyRuleset } from '../model/ruleset.js';

type CityRow<R extends RulesetId> = readonly [
  color: Color<R>,
  population: number,
  latitude: number,
  longitude: number,
  /** Given only where it is not the id with capitals. */
  name?: string,
];

/** A board as it is written down: each link stands once, under the earlier of its two cities. */
export interface BoardData<R extends RulesetId> {
  readonly cities: Readonly<Record<City<R>, CityRow<R>>>;
  readonly links: Readonly<Partial<Record<City<R>, readonly City<R>[]>>>;
}

type Geography = Pick<AnyRuleset, 'board' | 'links' | 'distances'>;

/** An id with spaces and capitals: "New York", "Operations Expert". */
export function titleOf(id: string): string {
  return id.replaceAll('-', ' ').replace(/\b./g, (letter) => letter.toUpperCase());
}

export function layOutData<R extends RulesetId>(cities: readonly City<R>[], data: BoardData<R>): Geography {
  const infos = cities.map((id) => {
    const [color, population, latitude, longitude, name = titleOf(id)] = data.cities[id];
    return { id, name, color, population, latitude, longitude };
  });
  return layOut(
    infos,
    cities.flatMap((from) => (data.links[from] ?? []).map((to) => [from, to] as const)),
  );
}

/** Finds each city's neighbors and distances. `links` holds each link once. */
export function layOut(
  cities: readonly Omit<AnyCityInfo, 'neighbors'>[],
  links: Geography['links'],
): Geography {
  const infos = cities.map(({ id, name, color, population, latitude, longitude }): AnyCityInfo => {
    const neighbors = links.filter((link) => link.includes(id)).map(([a, b]) => (a === id ? b : a));
    return { id, name, color, population, latitude, longitude, neighbors: neighbors.sort() };
  });
  // With no prototype, a key such as "constructor" finds nothing.
  const board: Geography['board'] = Object.assign(
    Object.create(null),
    Object.fromEntries(infos.map((info) => [info.id, info])),
  );
  const distances = Object.fromEntries(
    cities.map(({ id }) => [id, distancesFrom(id, (city) => board[city]!.neighbors)]),
  );
  return { board, links, distances };
}

/** The fewest links from `origin` to each city that it can reach. */
export function distancesFrom<C extends string>(
  origin: C,
  neighborsOf: (city: C) => readonly C[],
): Record<string, number> {
  const found = new Map([[origin, 0]]);
  // A Map's iterator also visits what is added on the way, which makes this a breadth-first search.
  for (const [city, distance] of found) {
    for (const next of neighborsOf(city)) if (!found.has(next)) found.set(next, distance + 1);
  }
  return Object.fromEntries(found);
}

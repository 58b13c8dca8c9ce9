// Checks a board that a person wrote, and puts it into one order.
import distance from 'leven';
import { BASE_IDS } from '../model/boxes/base.js';
import type { RulesetId } from '../model/games.js';
import { isPrintable, quote } from '../model/quote.js';
import type { Board } from '../model/variant.js';
import type { Faults } from '../schema/faults.js';
import { distancesFrom } from './board.js';
import { fold, idChecker } from './city-id.js';
import { CITIES_PER_COLOR, LONGEST_ID, LONGEST_NAME } from './variant-schema.js';

/** `box` is the game that is played on the board. */
export function* boardFaults(board: Board, box: RulesetId = 'base'): Faults {
  yield* cityFaults(board, box);
  const ids = idsByFold(board);
  const ends = board.links.flatMap((link, index) =>
    link.map((id, end) => [`links.${index}.${end}`, id] as const),
  );
  for (const [path, id] of [['start', board.start] as const, ...ends]) {
    if (ids.has(fold(id))) continue;
    const [nearest] = [...ids.values()].sort(
      (a, b) => distance(fold(a), fold(id)) - distance(fold(b), fold(id)),
    );
    yield [path, `${quote(id)} is not a city of this board; the nearest is ${quote(nearest)}`];
  }
  for (const [index, [from, to]] of board.links.entries())
    if (fold(from) === fold(to)) yield [`links.${index}`, `links ${quote(from)} to itself`];
  yield* islandFaults(board);
}

function* cityFaults({ cities }: Board, box: RulesetId): Faults {
  const problemOf = idChecker(box);
  const first = new Map<string, number>();
  for (const [index, city] of cities.entries()) {
    const [path, id] = [`cities.${index}`, composed(city.id, LONGEST_ID)];
    const problem = problemOf(id);
    if (problem) yield [`${path}.id`, `${quote(id)} ${problem}`];
    if (first.has(fold(id)))
      yield [`${path}.id`, `${quote(id)} is also the id of cities.${first.get(fold(id))}`];
    first.set(fold(id), index);
    if (!city.name.trim() || !isPrintable(city.name))
      yield [`${path}.name`, `expected one line of plain text, but found ${quote(city.name)}`];
    if ((city.latitude === undefined) !== (city.longitude === undefined))
      yield [path, 'takes both latitude and longitude, or neither'];
  }
  for (const color of BASE_IDS.colors) {
    const count = cities.filter((city) => city.color === color).length;
    if (count > CITIES_PER_COLOR)
      yield ['cities', `${count} are ${color}, and the limit is ${CITIES_PER_COLOR}`];
  }
}

function* islandFaults(board: Board): Faults {
  const { start, links } = canonicalBoard(board);
  const reached = distancesFrom(start, (city) => links.filter((link) => link.includes(city)).flat());
  for (const [index, { id }] of board.cities.entries()) {
    if (!Object.hasOwn(reached, composed(id, LONGEST_ID)))
      yield [
        `cities.${index}`,
        `${quote(id)} is on an island: no chain of links leads to it from ${quote(start)}`,
      ];
  }
}

/** Text in Unicode's composed form, unless that takes it past its limit, as it can in Devanagari or Hebrew. */
function composed(text: string, longest: number): string {
  const normal = text.normalize();
  return [...normal].length <= longest ? normal : text;
}

function idsByFold({ cities }: Board): Map<string, string> {
  return new Map(cities.map(({ id }) => [fold(id), composed(id, LONGEST_ID)]));
}

/** A sound board with its cities sorted by id, and each link once, sorted, under its cities' own ids. */
export function canonicalBoard(board: Board): Board {
  const ids = idsByFold(board);
  const idOf = (given: string): string => ids.get(fold(given))!;
  // No id holds a space, which sorts before every character that one can hold.
  const links = new Set(board.links.map((link) => link.map(idOf).sort().join(' ')));
  return {
    start: idOf(board.start),
    cities: board.cities
      .map((city) => ({ ...city, id: idOf(city.id), name: composed(city.name.trim(), LONGEST_NAME) }))
      .sort((a, b) => (a.id < b.id ? -1 : 1)),
    links: [...links].sort().map((link) => link.split(' ') as [string, string]),
  };
}

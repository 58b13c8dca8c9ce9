import { cityOf, distance, rulesetOf } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';

describe.each([
  { id: 'base', perColor: { blue: 12, yellow: 12, black: 12, red: 12 }, linkCount: 93 },
  { id: 'hot-zone-north-america', perColor: { blue: 8, yellow: 8, red: 8 }, linkCount: 38 },
])('the board of $id', ({ id, perColor, linkCount }) => {
  const { cities, links } = rulesetOf(id);
  const neighborsOf = (city) => cityOf(id, city).neighbors;

  test('has as many cities of each color', () => {
    const counts = {};
    for (const { color } of cities.map((city) => cityOf(id, city))) counts[color] = (counts[color] ?? 0) + 1;
    expect(counts).toEqual(perColor);
  });

  test(`has ${linkCount} different links, and each runs both ways`, () => {
    const arcs = cities.flatMap((from) => neighborsOf(from).map((to) => `${from} ${to}`));
    expect(new Set(arcs).size).toBe(2 * linkCount);
    expect(links.flatMap(([a, b]) => [`${a} ${b}`, `${b} ${a}`]).sort()).toEqual(arcs.sort());
  });

  test('lists cities and neighbors in the order of their ids, on which chains of outbreaks depend', () => {
    for (const list of [cities, ...cities.map(neighborsOf)]) expect(list).toEqual(list.toSorted());
  });

  test("gives as each distance one more than the nearest neighbor's", () => {
    for (const to of cities) {
      const viaNeighbor = (from) => 1 + Math.min(...neighborsOf(from).map((next) => distance(id, next, to)));
      const distances = cities.map((from) => distance(id, from, to));
      expect(distances).toEqual(cities.map((from) => (from === to ? 0 : viaNeighbor(from))));
      expect(distances).not.toContain(Infinity);
    }
  });
});

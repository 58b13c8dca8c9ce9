// Sections 6 and 7 of the rules, as plainly as they can be put: by recursion, where the engine keeps a queue.
import { cityOf, type City, type RulesetId, type Table } from 'pandemic-rules';

type AnyCity = City<RulesetId>;

/** The board and the count of outbreaks after each of `hits` is given `count` cubes, by default in the color of `source`. */
export function infect(
  table: Table<RulesetId>,
  source: AnyCity,
  hits: readonly AnyCity[],
  count = 1,
  color = cityOf(table, source).color,
) {
  const house = (rule) => table.settings.houseRules.includes(rule);
  const cubes = JSON.parse(JSON.stringify(table.cubes));
  const brokeOut = new Set<AnyCity>();
  const reached = new Set<AnyCity>();

  const shielded = (city: AnyCity) =>
    table.players.some(({ role, city: at }) =>
      role === 'medic'
        ? at === city && (table.diseases[color] !== 'active' || house('medic-blocks-all-diseases'))
        : role === 'quarantine-specialist' && [at, ...cityOf(table, at).neighbors].includes(city),
    );
  const spared = (city: AnyCity) =>
    brokeOut.has(city) ||
    (house('one-cube-per-city-per-chain') && reached.has(city)) ||
    (house('one-outbreak-per-city-per-turn') &&
      table.turn.brokeOut.some((earlier) => earlier.city === city && earlier.color === color));
  const add = (city: AnyCity, count: number) => {
    if (table.diseases[color] === 'eradicated' || shielded(city) || spared(city)) return;
    reached.add(city);
    const total = cubes[city][color] + count;
    cubes[city][color] = Math.min(total, 3);
    if (total <= 3) return;
    brokeOut.add(city);
    for (const neighbor of cityOf(table, city).neighbors) add(neighbor, 1);
  };

  for (const city of hits) add(city, count);
  return { cubes, outbreaks: table.outbreaks + brokeOut.size };
}

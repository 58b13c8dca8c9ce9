// Infection and outbreaks, as plainly as they can be put: by recursion, where the engine keeps a queue.
import { cityOf, type City, type RulesetId, type Table } from 'pandemic-rules';
import { strikes } from './figures.js';

type AnyCity = City<RulesetId>;

/**
 * The table after each of `hits` is given `count` cubes of a color, in one chain. `covered` holds the cities whose
 * marker has already paid for this effect.
 */
export function infect(
  table: Table<RulesetId>,
  hits: readonly AnyCity[],
  count: number,
  color,
  covered = new Set(),
  always = false,
) {
  const quarantines = { ...table.quarantines };
  let { outbreaks, advanceTeam, delayed = [] } = table;
  let isFirst = true;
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
  const wears = (city: AnyCity) => {
    if (quarantines[city] && !covered.has(city)) {
      covered.add(city);
      if (--quarantines[city] === 0) delete quarantines[city];
    }
    return covered.has(city);
  };
  /** Whether the city must break out. */
  const add = (city: AnyCity, count: number, onlyFills = false) => {
    if ((table.diseases[color] === 'eradicated' && !always) || shielded(city) || spared(city)) return false;
    if ((onlyFills && cubes[city][color] === 3) || wears(city)) return false;
    reached.add(city);
    const total = cubes[city][color] + count;
    cubes[city][color] = Math.min(total, 3);
    return total > 3 && !onlyFills && brokeOut.add(city);
  };
  const breakOut = (city: AnyCity) => {
    if (advanceTeam) return void (advanceTeam = null);
    const doubles =
      delayed.includes('containment-failure') || (isFirst && strikes(table, 'highly-contagious', color));
    outbreaks +=
      1 + Number(strikes(table, 'slippery-slope', color)) + Number(delayed.includes('widespread-panic'));
    [isFirst, delayed] = [false, []];
    const { neighbors } = cityOf(table, city);
    neighbors.filter((next) => add(next, doubles ? 2 : 1, Boolean(table.infectionZoneBan))).forEach(breakOut);
  };

  hits.filter((city) => add(city, count)).forEach(breakOut);
  return { ...table, cubes, outbreaks, quarantines, advanceTeam, delayed };
}

import { sum } from '../../model/collections.js';
import type { Reason } from '../../model/refusal.js';
import type { Cube } from '../../model/state.js';
import type { RulesetId } from '../../model/vocabulary.js';
import type { AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { removeCubes } from '../../rules/board/cubes.js';
import type { ActionRule } from '../../rules/play.js';
import { cubesAt, cubesOnBoard } from '../../rules/table.js';

type AnyCube = Cube<RulesetId>;

const RULE = 'event.remote-treatment';

export const remoteTreatment: ActionRule<'remote-treatment'> = {
  check(table, { cubes }, ruleset) {
    const count = cubesToTreat(table, ruleset);
    if (count === 0) return { code: 'board-empty', rule: RULE, params: {} };
    if (cubes.length !== count) return { code: 'wrong-cube-count', rule: RULE, params: { count } };
    return needCubes(table, cubes);
  },
  perform(play, { cubes }) {
    for (const { city, color } of sortCubes(cubes)) removeCubes(play, city, color, 1, 'remote-treatment');
  },
  list(table, out, ruleset) {
    const places = infectedPlaces(table, ruleset);
    const alone = cubesToTreat(table, ruleset) === 1;
    places.forEach((first, index) => {
      if (alone) out.push({ type: 'remote-treatment', cubes: [first] });
      const twice = cubesAt(table, first.city, first.color) > 1;
      for (const second of places.slice(twice ? index : index + 1))
        out.push({ type: 'remote-treatment', cubes: [{ ...first }, { ...second }] });
    });
  },
};

/** Copies of the cubes, by city and then by color: the order in which they are listed and treated. */
export function sortCubes(cubes: readonly AnyCube[]): AnyCube[] {
  const precedes = (a: AnyCube, b: AnyCube): boolean =>
    a.city === b.city ? a.color < b.color : a.city < b.city;
  return cubes
    .map(({ city, color }) => ({ city, color }))
    .sort((a, b) => Number(precedes(b, a)) - Number(precedes(a, b)));
}

function cubesToTreat(table: AnyTable, ruleset: AnyRuleset): number {
  return Math.min(2, sum(ruleset.colors.map((color) => cubesOnBoard(table, color, ruleset))));
}

function infectedPlaces(table: AnyTable, ruleset: AnyRuleset): AnyCube[] {
  const places: AnyCube[] = [];
  for (const city of ruleset.cities) {
    for (const color of ruleset.colors) if (cubesAt(table, city, color) > 0) places.push({ city, color });
  }
  return sortCubes(places);
}

function needCubes(table: AnyTable, cubes: readonly AnyCube[]): Reason | undefined {
  for (const { city, color } of cubes) {
    const there = cubesAt(table, city, color);
    const named = cubes.filter((cube) => cube.city === city && cube.color === color).length;
    if (there < named)
      return { code: there === 0 ? 'no-cubes' : 'only-one-cube', rule: RULE, params: { city, color } };
  }
  return undefined;
}

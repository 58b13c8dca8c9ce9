import { firstOf, sum } from '../../model/collections.js';
import { some } from '../../model/message.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cite } from '../../model/ruleset.js';
import type { AnyCube, AnyReason, AnyTable } from '../../model/wide.js';
import { infectedPlaces, needCube, removeCubes, sortCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { cubesAt } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';

const CUBES = 2;

/** Returns any two cubes on the board to the supply; one, if there is only one. */
export const remoteTreatment: Card = {
  actions: {
    'remote-treatment': {
      ...EVENT,
      fields: { cubes: 'cubes' },
      check(game, { cubes }) {
        const rule = cite(game.rules, 'event.remote-treatment');
        const count = cubesToTreat(game.table, infectedPlaces(game));
        if (count === 0) return { code: 'board-empty', rule, params: {} };
        if (cubes.length !== count) return { code: 'wrong-cube-count', rule, params: { count } };
        return firstOf(
          cubes,
          (cube) =>
            needCube(game.table, cube.city, cube.color, rule) ?? needBoth(game.table, cube, cubes, rule),
        );
      },
      perform(play, { cubes }) {
        for (const { city, color } of sortCubes(cubes)) removeCubes(play, city, color, 1, 'remote-treatment');
      },
      list(game, out) {
        const places = sortCubes(infectedPlaces(game));
        if (cubesToTreat(game.table, places) === 1) out.push({ type: 'remote-treatment', cubes: places });
        places.forEach((first, index) => {
          const twice = cubesAt(game.table, first.city, first.color) > 1;
          for (const second of places.slice(twice ? index : index + 1))
            out.push({ type: 'remote-treatment', cubes: [{ ...first }, { ...second }] });
        });
      },
    },
  },
  messages: {
    'only-one-cube': ({ city, color }, { name, hue }) => `${name(city)} has only one ${hue(color)} cube`,
    'board-empty': () => 'There are no cubes on the board',
    'wrong-cube-count': ({ count }, { name }) =>
      `${name('remote-treatment')} must name exactly ${some(count, 'cube')}`,
  },
};

function cubesToTreat(table: AnyTable, places: readonly AnyCube[]): number {
  return Math.min(CUBES, sum(places.map(({ city, color }) => cubesAt(table, city, color))));
}

/** A cube that is named twice must be there twice. */
function needBoth(
  table: AnyTable,
  { city, color }: AnyCube,
  cubes: readonly AnyCube[],
  rule: RuleId,
): AnyReason | undefined {
  const named = cubes.filter((cube) => cube.city === city && cube.color === color).length;
  return named > cubesAt(table, city, color)
    ? { code: 'only-one-cube', rule, params: { city, color } }
    : undefined;
}

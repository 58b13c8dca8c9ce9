import { distinct, firstOf } from '../../model/collections.js';
import { some } from '../../model/message.js';
import { cityInfo } from '../../model/ruleset.js';
import { COLOR, orNull } from '../../model/shape.js';
import type { AnyCity, AnyColor, AnyReason } from '../../model/wide.js';
import { citiesWith, needCube, removeCubes, sortCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import type { Game } from '../../rules/game.js';
import { cubesAt, isBeforeDraw, isCured } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';

const ID = 'rapid-vaccine-deployment';
const RULE = 'event.rapid-vaccine-deployment';
const MOST_CUBES = 5;

/** Right after a cure, one to five of its cubes leave the board. Of several cities, each is linked to another. */
export const rapidVaccineDeployment: Card = {
  turnState: { justCured: orNull(COLOR) },
  afterAction({ table, rules }, action) {
    table.turn.justCured = rules.actionRules[action.type].cures ? Reflect.get(action, 'color') : null;
  },
  *faults({ table }) {
    const { justCured, infectSteps } = table.turn;
    if (justCured && !((isBeforeDraw(table) || infectSteps === 0) && isCured(table, justCured)))
      yield ['turn.justCured', "takes a cured disease, before the turn's draw"];
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: { cubes: 'cubes' },
      check(game, { cubes }) {
        const color = game.table.turn.justCured;
        if (!color)
          return { code: 'no-cure-just-made', rule: 'event.rapid-vaccine-deployment.moment', params: {} };
        if (cubes.length === 0 || cubes.length > MOST_CUBES)
          return { code: 'wrong-vaccine-count', rule: RULE, params: { count: MOST_CUBES } };
        if (cubes.some((cube) => cube.color !== color))
          return { code: 'wrong-vaccine-color', rule: RULE, params: { color } };
        const cities = cubes.map(({ city }) => city);
        return firstOf(cities, (city) => needCubes(game, cities, city, color)) ?? needLinks(game, cities);
      },
      perform(play, { cubes }) {
        for (const { city, color } of sortCubes(cubes)) removeCubes(play, city, color, 1, ID);
      },
      list(game, out) {
        const color = game.table.turn.justCured;
        if (!color) return;
        for (const cities of deployments(game, color))
          out.push({ type: ID, cubes: cities.map((city) => ({ city, color })) });
      },
    },
  },
  messages: {
    'no-cure-just-made': (_, { name }) =>
      `${name('rapid-vaccine-deployment')} can be played only right after a cure`,
    'wrong-vaccine-count': ({ count }, { name }) =>
      `${name('rapid-vaccine-deployment')} must name from 1 to ${count} cubes`,
    'wrong-vaccine-color': ({ color }, { hue }) =>
      `Every cube must be ${hue(color)}, the color that was just cured`,
    'too-few-cubes': ({ city, color, count }, { name, hue }) =>
      `${name(city)} has only ${some(count, `${hue(color)} cube`)}`,
    'isolated-city': ({ city }, { name }) => `${name(city)} is linked to none of the other cities chosen`,
  },
};

/** `cities` names a city once for each cube that it loses. */
function needCubes(
  { table }: Game,
  cities: readonly AnyCity[],
  city: AnyCity,
  color: AnyColor,
): AnyReason | undefined {
  const count = cubesAt(table, city, color);
  if (timesNamed(cities, city) <= count) return undefined;
  return (
    needCube(table, city, color, RULE) ?? {
      code: 'too-few-cubes',
      rule: RULE,
      params: { city, color, count },
    }
  );
}

function needLinks(game: Game, cities: readonly AnyCity[]): AnyReason | undefined {
  const [city] = distinct(cities).length > 1 ? unlinked(game, cities) : [];
  return city && { code: 'isolated-city', rule: RULE, params: { city } };
}

function timesNamed(cities: readonly AnyCity[], city: AnyCity): number {
  return cities.filter((other) => other === city).length;
}

/** Those of the cities that are linked to none of the others. */
function unlinked({ rules }: Game, cities: readonly AnyCity[]): AnyCity[] {
  return cities.filter((city) => !cityInfo(rules, city).neighbors.some((next) => cities.includes(next)));
}

/** Every legal choice, as a sorted list that names a city once for each cube. */
function deployments(game: Game, color: AnyColor): AnyCity[][] {
  const { table, rules } = game;
  const infected = citiesWith(game, color);
  const found: AnyCity[][] = [];
  const extend = (chosen: readonly AnyCity[], from: number): void => {
    if (chosen.length === MOST_CUBES) return;
    const waiting = unlinked(game, chosen);
    for (const [index, city] of infected.entries()) {
      if (index < from || timesNamed(chosen, city) === cubesAt(table, city, color)) continue;
      // Cities come in order, so one whose neighbors have all been passed over can never be linked.
      if (
        waiting.some((each) => each !== city && cityInfo(rules, each).neighbors.every((next) => next < city))
      )
        return;
      const cities = [...chosen, city];
      if (!needLinks(game, cities)) found.push(cities);
      extend(cities, index);
    }
  };
  extend([], 0);
  return found;
}

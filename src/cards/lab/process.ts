// How cubes come into the lab, and move through it.
import { DISHES, LINES, SAMPLE_DISHES, type Dish, type Line } from '../../model/boxes/lab.js';
import { difference, distinct } from '../../model/collections.js';
import type { ActionOf, AnyColor } from '../../model/wide.js';
import { needPart, type ActionRule } from '../../rules/action-rule.js';
import type { Game, Play } from '../../rules/game.js';
import { supplyOf } from '../../rules/table.js';
import { loseForCubes } from '../../rules/turn/ending.js';
import { cubesOn, isLine, moveLabCubes, needTiedLine } from './bench.js';
import { labAction } from './lab-action.js';
import { cubesIn, seat, seating, takesAnyCube } from './sequence-cards.js';

const RULE = 'lab.process';

type Process = ActionOf<'process'>;

/** Where each dish can be emptied. */
export const ROUTES: Readonly<Record<Dish, readonly (Dish | Line)[]>> = {
  'sample-1': ['centrifuge', 'separator'],
  'sample-2': ['centrifuge', 'separator'],
  centrifuge: ['growth', ...LINES],
  separator: ['growth', ...LINES],
  growth: LINES,
};

export const processDish = labAction('process', {
  fields: { from: 'dish', to: 'lab-place', color: 'color?' },
  check({ table }, _actor, { from: dish, to, color, purple }) {
    if (!ROUTES[dish].includes(to))
      return { code: 'no-such-route', rule: RULE, params: { dish, target: to } };
    if (purple && !table.lab!.purpleWaits)
      return { code: 'purple-cube-used', rule: 'superbug.lab', params: {} };
    const cubes = [...cubesIn(cubesOn(table, dish)), ...(purple === dish ? ['purple'] : [])];
    if (cubes.length === 0) return { code: 'dish-empty', rule: RULE, params: { dish } };
    return (
      needPart('process', 'color', color, to === 'centrifuge', RULE) ??
      (color && !cubes.includes(color)
        ? { code: 'dish-lacks-color', rule: RULE, params: { dish, color } }
        : undefined) ??
      (isLine(to) ? needTiedLine(table, to, RULE) : undefined)
    );
  },
  perform(play, _actor, action) {
    const { from, to, purple } = action;
    if (purple) moveLabCubes(play, ['purple'], 'beside', purple);
    const cubes = cubesIn(cubesOn(play.table, from));
    const arriving = arrivals(play, action, cubes);
    moveLabCubes(play, arriving, from, to);
    moveLabCubes(play, difference(cubes, arriving), from, 'supply');
    if (to === 'growth') double(play, cubes);
  },
  candidates({ table, rules }) {
    const purples = [{}, ...(table.lab!.purpleWaits ? SAMPLE_DISHES.map((purple) => ({ purple })) : [])];
    const colors = (to: Dish | Line): object[] =>
      to === 'centrifuge' ? rules.colors.map((color) => ({ color })) : [{}];
    return DISHES.flatMap((from) =>
      ROUTES[from].flatMap((to) =>
        colors(to).flatMap((color) =>
          purples.map((purple): Process => ({ type: 'process', from, to, ...color, ...purple })),
        ),
      ),
    );
  },
});

function arrivals(game: Game, { to, color }: Process, cubes: readonly AnyColor[]): readonly AnyColor[] {
  if (to === 'centrifuge') return cubes.filter((cube) => cube === color);
  if (to === 'separator') return distinct(cubes);
  if (!isLine(to)) return cubes;
  const { empty } = seating(game, game.table.lab!.lines[to]!);
  return difference(cubes, seat(empty, cubes, (spot) => takesAnyCube(game, spot)).left);
}

/** The supply pays for a second of each cube, or the team loses. */
function double(play: Play, cubes: readonly AnyColor[]): void {
  const short = cubes.find(
    (color) => supplyOf(play.table, color) < cubes.filter((cube) => cube === color).length,
  );
  if (short) loseForCubes(play, short, 'lab.growth');
  else moveLabCubes(play, cubes, 'supply', 'growth');
}

/** Lets an action that Treats put one of its cubes in a sample dish. */
export function withDish<T extends 'treat' | 'first-response' | 'emergency-response'>(
  rule: ActionRule<T>,
): ActionRule<T>;
export function withDish(rule: ActionRule<'treat' | 'first-response' | 'emergency-response'>): typeof rule {
  return {
    ...rule,
    fields: { ...rule.fields, dish: 'sample-dish?' },
    check: (game, action) =>
      rule.check(game, action) ??
      (action.dish && !action.color
        ? { code: 'part-unwanted', rule: 'lab.sample', params: { action: action.type, part: 'dish' } }
        : undefined),
    perform(play, action, sender, mark) {
      rule.perform(play, action, sender, mark);
      if (action.dish) moveLabCubes(play, [action.color!], 'supply', action.dish);
    },
    list(game, out) {
      const start = out.length;
      rule.list(game, out);
      for (const action of out.slice(start) as ActionOf<'treat'>[])
        if (action.color) for (const dish of SAMPLE_DISHES) out.push({ ...action, dish });
    },
  };
}

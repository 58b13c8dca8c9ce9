import type { ActionRule } from '../action-rule.js';
import { colorsIn, needCube, removeCubes } from '../board/cubes.js';
import { cubesAt, currentPlayer, isCured, powersOf } from '../table.js';
import { TURN_ACTION } from '../turn/timing.js';

export const treat: ActionRule<'treat'> = {
  ...TURN_ACTION,
  fields: { color: 'color' },
  check: ({ table }, { color }) => needCube(table, currentPlayer(table).city, color, 'treat.cube'),
  perform(play, { color }) {
    const { city } = currentPlayer(play.table);
    const all = powersOf(play).treatsAll || isCured(play.table, color);
    removeCubes(play, city, color, all ? cubesAt(play.table, city, color) : 1, 'treat');
  },
  list(game, out) {
    for (const color of colorsIn(game, currentPlayer(game.table).city)) out.push({ type: 'treat', color });
  },
};

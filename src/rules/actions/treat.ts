import { removeCubes } from '../board/cubes.js';
import type { ActionRule } from '../play.js';
import { cubesAt, currentPlayer, isCured, ofColor } from '../table.js';

export const treat: ActionRule<'treat'> = {
  check(table, { color }) {
    const { city } = currentPlayer(table);
    return cubesAt(table, city, color) > 0
      ? undefined
      : { code: 'no-cubes', rule: 'treat.cube', params: { city, color } };
  },
  perform(play, { color }) {
    const { city, role } = currentPlayer(play.table);
    const treatsAll = role === 'medic' || isCured(play.table, color);
    removeCubes(play, city, color, treatsAll ? cubesAt(play.table, city, color) : 1, 'treat');
  },
  list(table, out, ruleset) {
    const cubes = table.cubes[currentPlayer(table).city]!;
    for (const color of ruleset.colors) if (ofColor(cubes, color)) out.push({ type: 'treat', color });
  },
};

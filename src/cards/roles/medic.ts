import { colorsIn, removeCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { cubesAt, hasHouseRule, isCured, playerAt } from '../../rules/table.js';

/** Treats every cube of a color at once. Cubes of cured colors leave the Medic's city, and stay out. */
export const medic: Card = {
  powers: {
    treatsAll: true,
    onArrival: clearCuredCubes,
    onCure: clearCuredCubes,
    onAssumed: clearCuredCubes,
    shield({ table }, player, city, color) {
      if (playerAt(table, player).city !== city) return undefined;
      if (isCured(table, color)) return { by: 'medic', player, rule: 'role.medic.shield' };
      if (!hasHouseRule(table, 'medic-blocks-all-diseases')) return undefined;
      return { by: 'medic', player, rule: 'house.medic-blocks-all-diseases' };
    },
  },
};

function clearCuredCubes(play: Play, seat: number): void {
  const { city } = playerAt(play.table, seat);
  for (const color of colorsIn(play, city))
    if (isCured(play.table, color)) removeCubes(play, city, color, cubesAt(play.table, city, color), 'medic');
}

import { colorsIn, removeCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import type { Play } from '../../rules/game.js';
import { cubesAt, hasHouseRule, isCured, ownRulesOf, playerIn, seatOfRole } from '../../rules/table.js';

/** Treats every cube of a color at once. Cubes of cured colors leave the Medic's city, and stay out. */
export const medic: Card = {
  powers: {
    treatsAll: true,
    clearsCured: true,
    onArrival: clearCuredCubes,
    onCure: clearCuredCubes,
    onAssumed: clearCuredCubes,
    shield({ table }, player, city, color) {
      if (playerIn(table.players, player).city !== city) return undefined;
      if (isCured(table, color)) return { by: 'medic', player, rule: 'role.medic.shield' };
      if (!hasHouseRule(table, 'medic-blocks-all-diseases')) return undefined;
      return { by: 'medic', player, rule: 'house.medic-blocks-all-diseases' };
    },
  },
  *faults({ table, rules }) {
    // The last cure wins before the Medic acts.
    const medic = table.outcome?.result === 'won' ? undefined : table.players[seatOfRole(table, 'medic')];
    for (const color of rules.colors)
      if (
        medic &&
        isCured(table, color) &&
        !ownRulesOf(rules, color)?.clear &&
        cubesAt(table, medic.city, color) > 0
      )
        yield [`cubes.${medic.city}.${color}`, `cubes of a cured disease cannot stay in the Medic's city`];
  },
};

function clearCuredCubes(play: Play, seat: number): void {
  const { city } = playerIn(play.table.players, seat);
  for (const color of colorsIn(play, city)) {
    if (!isCured(play.table, color)) continue;
    const clear = ownRulesOf(play.rules, color)?.clear;
    if (clear) clear(play, seat);
    else removeCubes(play, city, color, cubesAt(play.table, city, color), 'medic');
  }
}

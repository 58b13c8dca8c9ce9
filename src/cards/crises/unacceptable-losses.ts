import { cityInfo } from '../../model/ruleset.js';
import { loseCubes } from '../../rules/board/cubes.js';
import type { Card } from '../../rules/card.js';
import { drawBottomCity } from '../../rules/decks/infection-deck.js';
import { supplyOf } from '../../rules/table.js';
import { loseForCubes } from '../../rules/turn/ending.js';

export const CUBES_LOST = 3;

const RULE = 'crisis.unacceptable-losses';

/** Three cubes of the bottom infection card's color leave the game. With fewer in the supply, the team loses. */
export const unacceptableLosses: Card = {
  allows: ({ table }) => ({
    lostCubes: true,
    cubesWanted: table.removed.crises.at(-1) === 'unacceptable-losses' ? CUBES_LOST : 1,
  }),
  crisis: {
    rule: RULE,
    resolve(play) {
      const city = drawBottomCity(play);
      if (!city) return;
      const { color } = cityInfo(play.rules, city);
      if (supplyOf(play.table, color) < CUBES_LOST) loseForCubes(play, color, RULE);
      else loseCubes(play, color, CUBES_LOST);
    },
  },
};

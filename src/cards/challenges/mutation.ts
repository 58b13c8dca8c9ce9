import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import { infectEach } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';
import { cubesAt, isOnBoard } from '../../rules/table.js';
import { isWon, win } from '../../rules/turn/ending.js';

const CURE = 'mutation.cure';
const PURPLE_CUBES = 12;

/** Purple is a fifth disease, with no cities. It spreads with the others, and need only be off the board for a win. */
export const mutation: Card = {
  amend: (ruleset) => ({
    ...ruleset,
    colors: [...ruleset.colors, 'purple'],
    extraColors: { purple: PURPLE_CUBES },
    crises: BRINK_IDS.crises,
    crisisCards: BRINK_IDS.crises,
    infectionCards: [...ruleset.infectionCards, ...BRINK_IDS.infectionCards],
    restatedRules: { ...ruleset.restatedRules, 'ending.win': 'mutation.win' },
  }),
  disease: {
    color: 'purple',
    rule: CURE,
    needCureCards: ({ table }, cards) =>
      cards.some((city) => cubesAt(table, city, 'purple') > 0)
        ? undefined
        : { code: 'no-infected-city', rule: CURE, params: { color: 'purple' } },
    isBeaten: (game) => !isOnBoard(game, 'purple'),
  },
  afterInfection(play, city) {
    if (cubesAt(play.table, city, 'purple') > 0)
      infectEach(play, [city], { color: 'purple', cubes: 1, cause: 'infection' });
  },
  // The last purple cube is always the last thing that an action removes.
  afterAction(play) {
    if (!play.table.outcome && isWon(play)) win(play);
  },
};

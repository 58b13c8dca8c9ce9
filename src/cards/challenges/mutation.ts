import { BRINK_IDS } from '../../model/boxes/on-the-brink.js';
import type { Card } from '../../rules/card.js';
import type { Disease } from '../../rules/hooks.js';
import { isCured, isOnBoard } from '../../rules/table.js';
import { spreadPurple } from '../mutation/purple-cubes.js';

const PURPLE_CUBES = 12;

/** It need only be off the board for a win. */
export const PURPLE: Disease = {
  color: 'purple',
  rule: 'mutation.cure',
  infectedCities: 1,
  isBeaten: (game) => isCured(game.table, 'purple') || !isOnBoard(game, 'purple'),
};

/** Purple is a fifth disease, with no cities. It spreads with the others. */
export const mutation: Card = {
  joins: (ruleset) => ({
    ...ruleset,
    colors: [...ruleset.colors, 'purple'],
    extraColors: { purple: PURPLE_CUBES },
    crises: [...ruleset.crises, ...BRINK_IDS.crises],
    crisisCards: [...ruleset.crisisCards, ...BRINK_IDS.crises],
    infectionCards: [...ruleset.infectionCards, ...BRINK_IDS.infectionCards],
    restatedRules: { ...ruleset.restatedRules, 'ending.win': 'mutation.win' },
  }),
  disease: PURPLE,
  afterInfection(play, city, { cause }, strike) {
    if (cause === 'infection') spreadPurple(play, city, cause, strike);
  },
};

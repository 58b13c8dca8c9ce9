import { cityInfo } from '../../model/ruleset.js';
import { infect } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer } from '../../rules/table.js';

/** Each city linked to the current player's gains one cube, in the color of that player's city. */
export const contamination: Card = {
  crisis: {
    rule: 'crisis.contamination',
    resolve(play) {
      const { id, color, neighbors } = cityInfo(play.rules, currentPlayer(play.table).city);
      infect(play, neighbors, { color, cubes: 1, cause: 'contamination', source: id });
    },
  },
};

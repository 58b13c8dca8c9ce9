import type { Card } from '../../rules/card.js';
import { hasHouseRule } from '../../rules/table.js';

/** Gives any city card in Share Knowledge. In Hot Zone, only on the Researcher's own turn. */
export const researcher: Card = {
  powers: {
    giving({ table, rules }, seat) {
      const ownTurn = seat === table.turn.player;
      const reaches = ownTurn && hasHouseRule(table, 'researcher-reaches-neighbors');
      return {
        anyCard: ownTurn || rules.takeFromResearcher,
        cardRule: rules.takeFromResearcher ? 'role.researcher.any-card' : 'role.researcher.own-turn',
        reachRule: reaches ? 'house.researcher-reaches-neighbors' : undefined,
      };
    },
  },
};

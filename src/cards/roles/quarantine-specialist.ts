import { cityInfo } from '../../model/ruleset.js';
import type { Card } from '../../rules/card.js';
import { playerIn } from '../../rules/table.js';

/** Shields the pawn's city and every city linked to it. */
export const quarantineSpecialist: Card = {
  powers: {
    shield({ table, rules }, player, city) {
      const here = playerIn(table.players, player).city;
      if (here !== city && !cityInfo(rules, here).neighbors.includes(city)) return undefined;
      return { by: 'quarantine-specialist', player, rule: 'role.quarantine-specialist.shield' };
    },
  },
};

import type { Card } from '../../rules/card.js';
import { markedRate } from '../../rules/table.js';

const ID = 'sanitation-breakdown';

/** The rate marker moves on one space. The card, once out of the game, is the record of that. */
export const sanitationBreakdown: Card = {
  extraRateSteps: ({ removed }) => removed.crises.filter((card) => card === ID).length,
  crisis: {
    rule: `emergency.${ID}`,
    resolve: ({ table, rules, log }) =>
      void log?.push({ type: 'rate-increased', rate: markedRate(table, rules) }),
  },
};

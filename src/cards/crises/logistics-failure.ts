import type { Card } from '../../rules/card.js';

/** This turn has one more Infect Cities step. */
export const logisticsFailure: Card = {
  crisis: {
    rule: 'crisis.logistics-failure',
    resolve({ table, log }) {
      table.turn.infectSteps++;
      log?.push({ type: 'infection-step-added' });
    },
  },
};

import type { Card } from '../../rules/card.js';

/** This turn has one more Infect Cities step. */
export const logisticsFailure: Card = {
  inForce: ({ turn }) => (turn.infectSteps > 1 ? {} : undefined),
  allows: ({ table }) => ({
    infectSteps: table.removed.crises.filter((card) => card === 'logistics-failure').length,
  }),
  crisis: {
    rule: 'crisis.logistics-failure',
    resolve({ table, log }) {
      table.turn.infectSteps++;
      log?.push({ type: 'infection-step-added' });
    },
  },
};

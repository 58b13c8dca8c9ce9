import type { Card } from '../../rules/card.js';

const RULE = 'crisis.planes-grounded';

/** Ongoing: there are no Direct or Charter Flights. */
export const planesGrounded: Card = {
  crisis: { rule: RULE },
  holdsPawn({ table }, _seat, by) {
    const grounded =
      table.crisis === 'planes-grounded' && (by === 'direct-flight' || by === 'charter-flight');
    return grounded ? { code: 'flights-grounded', rule: RULE, params: {} } : undefined;
  },
  messages: {
    'flights-grounded': () =>
      'Planes are grounded: there are no Direct or Charter Flights until the next crisis',
  },
};

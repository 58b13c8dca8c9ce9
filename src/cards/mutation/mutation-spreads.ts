import type { Card } from '../../rules/card.js';
import { mutateBottomCity, MUTATION_EVENT } from './purple-cubes.js';

const CITIES = 3;

/** The cities of the three bottom cards gain one purple cube each, one after the other. */
export const mutationSpreads: Card = {
  crisis: {
    ...MUTATION_EVENT,
    rule: 'mutation.spreads',
    resolve(play) {
      for (let count = 0; count < CITIES; count++) mutateBottomCity(play, 1);
    },
  },
};

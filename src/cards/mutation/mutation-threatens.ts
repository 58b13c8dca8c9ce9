import { FULL } from '../../model/state.js';
import type { Card } from '../../rules/card.js';
import { mutateBottomCity, MUTATION_EVENT } from './purple-cubes.js';

/** The bottom card's city fills with purple. If it had any, it breaks out once. */
export const mutationThreatens: Card = {
  crisis: { ...MUTATION_EVENT, rule: 'mutation.threatens', resolve: (play) => mutateBottomCity(play, FULL) },
};

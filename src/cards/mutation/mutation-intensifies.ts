import { infectEach } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';
import { cubesAt } from '../../rules/table.js';
import { MUTATION_EVENT } from './purple-cubes.js';

/** Every city with exactly two purple cubes gains a third. */
export const mutationIntensifies: Card = {
  crisis: {
    ...MUTATION_EVENT,
    rule: 'mutation.intensifies',
    resolve(play) {
      const cities = play.rules.cities.filter((city) => cubesAt(play.table, city, 'purple') === 2);
      infectEach(play, cities, { color: 'purple', cubes: 1, cause: 'mutation' });
    },
  },
};

import { infectEach } from '../../rules/board/outbreak.js';
import type { Card } from '../../rules/card.js';
import { cubesAt } from '../../rules/table.js';
import { once } from './strain.js';

/** Every city with exactly one cube of the strain gains a second. */
export const uncountedPopulations: Card = once('uncounted-populations', (play, color) => {
  const cities = play.rules.cities.filter((city) => cubesAt(play.table, city, color) === 1);
  infectEach(play, cities, { color, cubes: 1, cause: 'uncounted-populations' });
});

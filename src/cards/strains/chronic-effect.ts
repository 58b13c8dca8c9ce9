import type { Card } from '../../rules/card.js';
import { cubesAt } from '../../rules/table.js';
import { lasting, strainUnder } from './strain.js';

/** In Infect Cities, a card of the strain's color gives two cubes to a city that has none of it. */
export const chronicEffect: Card = lasting('chronic-effect', {
  cubesPerCard: ({ table }, city, color) =>
    color === strainUnder(table, 'chronic-effect') && cubesAt(table, city, color) === 0 ? 2 : undefined,
});

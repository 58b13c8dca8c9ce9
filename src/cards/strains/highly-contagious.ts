import type { Card } from '../../rules/card.js';
import { lasting, strainUnder } from './strain.js';

/** The first strain outbreak of a chain sends two cubes along each link. */
export const highlyContagious: Card = lasting('highly-contagious', {
  onOutbreak({ table }, outbreak) {
    if (outbreak.isFirst && outbreak.color === strainUnder(table, 'highly-contagious')) outbreak.cubes = 2;
  },
});

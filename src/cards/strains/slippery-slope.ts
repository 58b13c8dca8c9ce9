import type { Card } from '../../rules/card.js';
import { lasting, strainUnder } from './strain.js';

/** Each outbreak of the strain counts twice. */
export const slipperySlope: Card = lasting('slippery-slope', {
  onOutbreak({ table }, outbreak) {
    if (outbreak.color === strainUnder(table, 'slippery-slope')) outbreak.weight++;
  },
});

import type { Card } from '../../rules/card.js';
import { lasting, strainUnder } from './strain.js';

/** Each outbreak of the strain counts twice. */
export const slipperySlope: Card = lasting('slippery-slope', {
  outbreakWeight: ({ table }, color) => (color === strainUnder(table, 'slippery-slope') ? 2 : undefined),
});

import type { Card } from '../../rules/card.js';
import { lasting, strainUnder } from './strain.js';

const ID = 'complex-molecular-structure';

/** The strain's cure takes one more card. Where some must name cities that have the disease, that one must too. */
export const complexMolecularStructure: Card = lasting(ID, {
  curePrice: ({ table }, color, price) =>
    color === strainUnder(table, ID)
      ? {
          ...price,
          count: price.count + 1,
          infected: price.infected && price.infected + 1,
          rule: `strain.${ID}`,
        }
      : price,
});

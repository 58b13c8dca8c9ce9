import type { Card } from '../../rules/card.js';
import { lasting, strainUnder } from './strain.js';

const ID = 'complex-molecular-structure';

/** The strain's cure takes one more card. */
export const complexMolecularStructure: Card = lasting(ID, {
  cureCards: ({ table }, color) =>
    color === strainUnder(table, ID) ? { by: 1, rule: `strain.${ID}` } : undefined,
});

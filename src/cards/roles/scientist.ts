import type { Card } from '../../rules/card.js';

/** Cures with one card fewer. */
export const scientist: Card = { powers: { cureCards: { by: -1, rule: 'role.scientist.cure' } } };

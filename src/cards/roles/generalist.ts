import type { Card } from '../../rules/card.js';

/** Has one more action in each turn. */
export const generalist: Card = { powers: { extraActions: 1 } };

import type { Card } from '../../rules/card.js';

const RULE = 'crisis.limited-options';

/** Ongoing: the hand limit is one lower. */
export const limitedOptions: Card = {
  crisis: { rule: RULE, lasts: 'ongoing' },
  handLimit: ({ table }) => (table.crisis === 'limited-options' ? { by: -1, rule: RULE } : undefined),
};

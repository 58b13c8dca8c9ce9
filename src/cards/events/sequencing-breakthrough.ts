import type { Card } from '../../rules/card.js';
import { endEvent, lastingEvent } from './lasting-event.js';

const ID = 'sequencing-breakthrough';
const RULE = `event.${ID}`;

/** The next cure, whoever makes it, takes one card less. */
export const sequencingBreakthrough: Card = {
  ...lastingEvent(ID, 'sequencingBreakthrough'),
  curePrice: ({ table }, _color, price) =>
    table.sequencingBreakthrough
      ? { ...price, count: price.count - 1, spared: price.spared + 1, rule: RULE }
      : price,
  onCure(play) {
    if (play.table.sequencingBreakthrough) endEvent(play, ID, 'sequencingBreakthrough', RULE);
  },
};

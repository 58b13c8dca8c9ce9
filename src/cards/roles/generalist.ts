import type { Card } from '../../rules/card.js';
import { isBeforeDraw } from '../../rules/table.js';
import { gainActions } from '../../rules/turn/turn.js';

const EXTRA_ACTIONS = 1;

/** Has one more action in each turn, and gains it on taking the role before their own draw. */
export const generalist: Card = {
  powers: {
    extraActions: EXTRA_ACTIONS,
    onAssumed(play, seat) {
      if (seat === play.table.turn.player && isBeforeDraw(play.table)) gainActions(play, EXTRA_ACTIONS);
    },
  },
};

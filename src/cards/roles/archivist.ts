import { FLAG } from '../../model/shape.js';
import { whenAllowed } from '../../rules/action-rule.js';
import { playerActor, recoverCard } from '../../rules/actor.js';
import { needUnusedPower } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { needDiscarded } from '../../rules/decks/hands.js';
import { currentPlayer } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.archivist.recover';

/** Holds one card more and, once a turn, recovers the card of the pawn's city from the player discard. */
export const archivist: Card = {
  powers: { handLimit: { by: 1, rule: 'role.archivist.hand' }, isUsed: (turn) => turn.recovered },
  turnState: { recovered: FLAG },
  actions: {
    'recover-card': {
      ...TURN_ACTION,
      fields: {},
      impliedCard: ({ table }) => currentPlayer(table).city,
      check: ({ table }) =>
        needUnusedPower(table, 'archivist', table.turn.recovered, RULE) ??
        needDiscarded(table, currentPlayer(table).city, RULE),
      perform(play) {
        play.table.turn.recovered = true;
        recoverCard(play, playerActor(play), currentPlayer(play.table).city);
      },
      list: whenAllowed('recover-card'),
    },
  },
};

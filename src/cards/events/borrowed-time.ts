import { cite } from '../../model/ruleset.js';
import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { timesPlayed } from '../../rules/decks/event-card.js';
import { isBeforeDraw } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';
import { gainActions } from '../../rules/turn/turn.js';

export const BORROWED_ACTIONS = 2;

/** Gives the current player two more actions, until the turn's draw. */
export const borrowedTime: Card = {
  allows: (game) => ({ actions: BORROWED_ACTIONS * timesPlayed(game, 'borrowed-time') }),
  actions: {
    'borrowed-time': {
      ...EVENT,
      fields: {},
      check: ({ table, rules }) =>
        isBeforeDraw(table)
          ? undefined
          : { code: 'draw-has-passed', rule: cite(rules, 'event.borrowed-time'), params: {} },
      perform: (play) => gainActions(play, BORROWED_ACTIONS),
      list: whenAllowed('borrowed-time'),
    },
  },
  messages: {
    'draw-has-passed': (_, { name }) => `${name('borrowed-time')} cannot be played after the turn's draw`,
  },
};

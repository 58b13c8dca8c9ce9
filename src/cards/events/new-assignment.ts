import type { Card } from '../../rules/card.js';
import { timesPlayed } from '../../rules/decks/event-card.js';
import { changeRole, freeRoles, needFreeRole } from '../../rules/roles.js';
import { EVENT } from '../../rules/turn/timing.js';

/** One player changes to a role that nobody has. The pawn stays, and a power that was used stays used. */
export const newAssignment: Card = {
  // The Generalist's action is gained again with each change to that role.
  allows: (game) => ({ actions: timesPlayed(game, 'new-assignment') }),
  actions: {
    'new-assignment': {
      ...EVENT,
      fields: { player: 'seat', role: 'role' },
      check: (game, { role }) => needFreeRole(game, role, 'event.new-assignment'),
      perform: (play, { player, role }) => changeRole(play, player, role),
      list(game, out) {
        const free = freeRoles(game);
        for (const player of game.table.players.keys())
          for (const role of free) out.push({ type: 'new-assignment', player, role });
      },
    },
  },
  messages: {
    'role-taken': ({ role }, { name }) => `The ${name(role)} is already in the game`,
  },
};

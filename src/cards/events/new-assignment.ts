import type { Card } from '../../rules/card.js';
import { playerAt, who } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';

/** One player changes to a role that nobody has. The pawn stays, and a power that was used stays used. */
export const newAssignment: Card = {
  actions: {
    'new-assignment': {
      ...EVENT,
      fields: { player: 'seat', role: 'role' },
      check({ table }, { role }) {
        const seat = table.players.findIndex((player) => player.role === role);
        return seat < 0
          ? undefined
          : { code: 'role-taken', rule: 'event.new-assignment', params: who(table, seat) };
      },
      perform(play, { player: seat, role }) {
        const { table, rules, log } = play;
        const player = playerAt(table, seat);
        const from = player.role;
        log?.push({ type: 'role-changed', player: seat, from, to: role });
        rules.powers[from].onGivenUp?.(play, seat);
        Object.assign(player, { role }, rules.powers[role].playerState?.(rules));
        rules.powers[role].onAssumed?.(play, seat);
      },
      list({ table, rules }, out) {
        const free = rules.roles.filter((role) => table.players.every((player) => player.role !== role));
        for (const player of table.players.keys())
          for (const role of free) out.push({ type: 'new-assignment', player, role });
      },
    },
  },
  messages: {
    'role-taken': ({ role }, { name }) => `The ${name(role)} is already in the game`,
  },
};

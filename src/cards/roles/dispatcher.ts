import { distinct } from '../../model/collections.js';
import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import { movePawn, needDeparture, needFreePawn, needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const GATHER = 'role.dispatcher.gather';

/** Moves a teammate's pawn, or sends any pawn to a city with another. */
export const dispatcher: Card = {
  escort: {
    rule: 'role.dispatcher.move',
    allows: ({ table: { players, turn }, rules }, _pawn, by) =>
      players[turn.player]!.role === 'dispatcher' && (rules.dispatcherFlies || by === 'drive'),
    refusal({ table, rules }) {
      const rule = rules.dispatcherFlies ? 'role.dispatcher.move' : 'role.dispatcher.drive-only';
      return needRole(table, 'dispatcher', rule) ?? { code: 'dispatcher-drives-only', rule, params: {} };
    },
  },
  actions: {
    dispatch: {
      ...TURN_ACTION,
      fields: { pawn: 'seat', to: 'city' },
      check: (game, { pawn, to }) =>
        needRole(game.table, 'dispatcher', GATHER) ??
        needDeparture(game, pawn, to, 'dispatch') ??
        needPawn(game.table, to),
      perform: (play, { pawn, to }) => movePawn(play, pawn, to, 'dispatch'),
      list(game, out) {
        const { players } = game.table;
        if (currentPlayer(game.table).role !== 'dispatcher') return;
        const destinations = distinct(players.map((player) => player.city));
        players.forEach(({ city }, pawn) => {
          if (needFreePawn(game, pawn, 'dispatch')) return;
          for (const to of destinations) if (to !== city) out.push({ type: 'dispatch', pawn, to });
        });
      },
    },
  },
  messages: {
    'dispatcher-drives-only': (_, { name }) =>
      `In this game the ${name('dispatcher')} can drive a teammate's pawn, but not fly it`,
    'no-pawn-there': ({ city }, { name }) => `There is no pawn in ${name(city)} to join`,
  },
};

function needPawn(table: AnyTable, city: AnyCity): AnyReason | undefined {
  if (table.players.some((player) => player.city === city)) return undefined;
  return { code: 'no-pawn-there', rule: GATHER, params: { city } };
}

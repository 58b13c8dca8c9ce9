import { listAllowed } from '../../rules/action-rule.js';
import { movePawn, needDeparture, needRole } from '../../rules/board/pawns.js';
import { hubs, needHub } from '../../rules/board/stations.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer, seatOfRole } from '../../rules/table.js';
import { likeAnEvent, TURN_ACTION } from '../../rules/turn/timing.js';
import { chanceToRespond, needResponse, respond, responseColors } from '../events/response.js';

const ROLE = 'first-responder';
const STATION = 'role.first-responder.station';
const EPIDEMIC = 'role.first-responder.epidemic';

/** Goes to any station and, right after an epidemic on anyone's turn, to its city to Treat for free. */
export const firstResponder: Card = {
  ...chanceToRespond('firstResponse'),
  actions: {
    respond: {
      ...TURN_ACTION,
      fields: { to: 'city' },
      check: (game, { to }) =>
        needRole(game.table, ROLE, STATION) ??
        needDeparture(game, game.table.turn.player, to, 'respond') ??
        needHub(game, to, STATION),
      perform: (play, { to }, seat) => movePawn(play, seat, to, 'respond'),
      list(game, out) {
        if (currentPlayer(game.table).role === ROLE)
          listAllowed(
            game,
            hubs(game).map((to) => ({ type: 'respond', to })),
            out,
          );
      },
    },
    'first-response': {
      timing: likeAnEvent('event.after-epidemic'),
      fields: { color: 'color?' },
      sender: ({ table }) => seatOfRole(table, ROLE),
      check(game, { color }) {
        const seat = seatOfRole(game.table, ROLE);
        if (seat < 0) return { code: 'role-required', rule: EPIDEMIC, params: { role: ROLE } };
        return needResponse(game, 'firstResponse', 'first-response', seat, color);
      },
      perform: (play, { color }, seat) => respond(play, 'firstResponse', 'first-response', seat, color),
      list(game, out) {
        if (game.table.turn.firstResponse)
          listAllowed(
            game,
            responseColors(game).map((part) => ({ type: 'first-response', ...part })),
            out,
          );
      },
    },
  },
};

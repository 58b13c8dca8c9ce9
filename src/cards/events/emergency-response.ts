import { listAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { EVENT } from '../../rules/turn/timing.js';
import { chanceToRespond, needResponse, respond, responseColors } from './response.js';

const ID = 'emergency-response';

/** Right after an epidemic, one pawn goes to its city, and that player Treats there for free. */
export const emergencyResponse: Card = {
  ...chanceToRespond('emergencyResponse'),
  actions: {
    [ID]: {
      ...EVENT,
      fields: { pawn: 'seat', color: 'color?' },
      check: (game, { pawn, color }) => needResponse(game, 'emergencyResponse', ID, pawn, color),
      perform: (play, { pawn, color }) => respond(play, 'emergencyResponse', ID, pawn, color),
      list(game, out) {
        if (!game.table.turn.emergencyResponse) return;
        for (const pawn of game.table.players.keys())
          listAllowed(
            game,
            responseColors(game).map((part) => ({ type: ID, pawn, ...part })),
            out,
          );
      },
    },
  },
};

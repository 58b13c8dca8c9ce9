import { movePawn, needDeparture, needFreePawn } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { EVENT } from '../../rules/turn/timing.js';

/** Moves any pawn to any other city. */
export const airlift: Card = {
  actions: {
    airlift: {
      ...EVENT,
      fields: { pawn: 'seat', to: 'city' },
      check: (game, { pawn, to }) => needDeparture(game, pawn, to, 'airlift'),
      perform: (play, { pawn, to }) => movePawn(play, pawn, to, 'airlift'),
      list(game, out) {
        game.table.players.forEach(({ city }, pawn) => {
          if (needFreePawn(game, pawn, 'airlift')) return;
          for (const to of game.rules.cities) if (to !== city) out.push({ type: 'airlift', pawn, to });
        });
      },
    },
  },
};

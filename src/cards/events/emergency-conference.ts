import { combinations, distinct, firstOf } from '../../model/collections.js';
import { movePawn, needDeparture } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { playerAt } from '../../rules/table.js';
import { isWon } from '../../rules/turn/ending.js';
import { EVENT } from '../../rules/turn/timing.js';

const ID = 'emergency-conference';

/** Any of the other pawns go to one player's city. They arrive in seat order from the current player. */
export const emergencyConference: Card = {
  actions: {
    [ID]: {
      ...EVENT,
      fields: { player: 'seat', pawns: 'seats' },
      check(game, { player, pawns }) {
        if (pawns.length === 0 || distinct(pawns).length < pawns.length)
          return { code: 'wrong-conference-pawns', rule: `event.${ID}`, params: {} };
        return firstOf(pawns, (pawn) => needDeparture(game, pawn, playerAt(game.table, player).city, ID));
      },
      perform(play, { player, pawns }) {
        const { players, turn } = play.table;
        const { city } = playerAt(play.table, player);
        for (const offset of players.keys()) {
          const seat = (turn.player + offset) % players.length;
          // An arrival can win, and play stops there.
          if (pawns.includes(seat) && !isWon(play)) movePawn(play, seat, city, ID);
        }
      },
      list(game, out) {
        const seats = [...game.table.players.keys()];
        game.table.players.forEach(({ city }, player) => {
          const free = seats.filter((pawn) => !needDeparture(game, pawn, city, ID));
          for (let size = 1; size <= free.length; size++)
            for (const pawns of combinations(free, size)) out.push({ type: ID, player, pawns });
        });
      },
    },
  },
  messages: {
    'wrong-conference-pawns': (_, { name }) => `${name(ID)} must name at least one pawn, and each only once`,
  },
};

import { FLAG } from '../../model/shape.js';
import { listAllowed } from '../../rules/action-rule.js';
import { needTeammate, needUnusedPower } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { cityCards, needCard, needCityColor, passCard } from '../../rules/decks/hands.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.local-liaison.send';

/** Once a turn, gives a teammate a city card, when it and both pawns' cities are of one color. */
export const localLiaison: Card = {
  turnState: { sent: FLAG },
  powers: { isUsed: (turn) => turn.sent },
  actions: {
    'send-card': {
      ...TURN_ACTION,
      fields: { card: 'city-card', taker: 'seat' },
      cityCardRule: RULE,
      check: (game, { card, taker }) =>
        needUnusedPower(game.table, 'local-liaison', game.table.turn.sent, RULE) ??
        needTeammate(game.table, taker, RULE) ??
        needCard(game.table, game.table.turn.player, card, RULE) ??
        needCityColor(game.rules, card, currentPlayer(game.table).city, RULE) ??
        needCityColor(game.rules, card, playerAt(game.table, taker).city, RULE),
      perform(play, { card, taker }, giver) {
        play.table.turn.sent = true;
        passCard(play, card, giver, taker);
      },
      list(game, out) {
        const player = currentPlayer(game.table);
        if (player.role !== 'local-liaison') return;
        for (const taker of game.table.players.keys())
          listAllowed(
            game,
            cityCards(game.rules, player).map((card) => ({ type: 'send-card', card, taker })),
            out,
          );
      },
    },
  },
};

import type { AnyCity, AnyTable } from '../../model/wide.js';
import type { Card } from '../../rules/card.js';
import { cityCards, passCard } from '../../rules/decks/hands.js';
import { EVENT } from '../../rules/turn/timing.js';

const ID = 'sample-delivery';
const RULE = `event.${ID}`;

/** One player gives one city card to any other, wherever they are. */
export const sampleDelivery: Card = {
  actions: {
    [ID]: {
      ...EVENT,
      fields: { card: 'city-card', taker: 'seat' },
      cityCardRule: RULE,
      giver: (table, { card }) => giverOf(table, card),
      check({ table }, { card, taker }) {
        const giver = giverOf(table, card);
        return giver < 0 || giver === taker ? { code: 'no-giver', rule: RULE, params: { card } } : undefined;
      },
      perform: (play, { card, taker }) => passCard(play, card, giverOf(play.table, card), taker),
      list({ table, rules }, out) {
        table.players.forEach((player, giver) => {
          for (const card of cityCards(rules, player))
            for (const taker of table.players.keys())
              if (taker !== giver) out.push({ type: ID, card, taker });
        });
      },
    },
  },
  messages: { 'no-giver': ({ card }, { name }) => `No other player can be seen to hold ${name(card)}` },
};

function giverOf({ players }: AnyTable, card: AnyCity): number {
  return players.findIndex(({ hand }) => hand.includes(card));
}

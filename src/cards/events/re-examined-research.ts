import { isCityCard } from '../../model/cards.js';
import type { Card } from '../../rules/card.js';
import { needDiscarded, recoverCard } from '../../rules/decks/hands.js';
import { EVENT } from '../../rules/turn/timing.js';

const RULE = 'event.re-examined-research';

/** One player gains any city card in the player discard. */
export const reExaminedResearch: Card = {
  actions: {
    're-examined-research': {
      ...EVENT,
      fields: { player: 'seat', card: 'city-card' },
      cityCardRule: RULE,
      check: ({ table }, { card }) => needDiscarded(table, card, RULE),
      perform: (play, { player, card }) => recoverCard(play, player, card),
      list({ table }, out) {
        const cards = table.playerDiscard.filter(isCityCard);
        for (const player of table.players.keys())
          for (const card of cards) out.push({ type: 're-examined-research', player, card });
      },
    },
  },
};

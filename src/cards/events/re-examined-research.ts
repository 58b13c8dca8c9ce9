import { playerActor, recoverCard } from '../../rules/actor.js';
import type { Card } from '../../rules/card.js';
import { needDiscarded } from '../../rules/decks/hands.js';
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
      perform: (play, { player, card }) => recoverCard(play, playerActor(play, player as number), card),
      list({ table, rules }, out) {
        const cards = table.playerDiscard.filter(rules.isCity);
        for (const player of table.players.keys())
          for (const card of cards) out.push({ type: 're-examined-research', player, card });
      },
    },
  },
};

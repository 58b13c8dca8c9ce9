import type { Card } from '../../rules/card.js';
import { lookAtTop } from '../../rules/decks/infection-deck.js';
import { infectionRate } from '../../rules/turn/infect.js';

/** Opens each turn with a look at the next infection cards, and keeps the card of a Direct Flight. */
export const troubleshooter: Card = {
  powers: {
    keepsFare: 'direct-flight',
    onTurnStart(play, player) {
      const cards = lookAtTop(play, infectionRate(play));
      if (cards.length > 0) play.log?.push({ type: 'infection-cards-seen', player, cards });
    },
  },
};

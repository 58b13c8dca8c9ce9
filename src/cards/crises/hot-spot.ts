import type { Card } from '../../rules/card.js';
import { infectBottomCard } from '../../rules/turn/epidemic.js';

/** An epidemic's Infect step alone. */
export const hotSpot: Card = {
  crisis: { rule: 'crisis.hot-spot', resolve: (play) => void infectBottomCard(play, 'hot-spot') },
};

import type { Card } from '../../rules/card.js';
import { infectBottomCard } from '../../rules/turn/epidemic.js';

/** An epidemic's Infect step alone. */
export const diseaseHotSpot: Card = {
  crisis: {
    rule: 'emergency.disease-hot-spot',
    resolve: (play) => void infectBottomCard(play, 'disease-hot-spot'),
  },
};

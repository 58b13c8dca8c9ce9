import type { Card } from '../../rules/card.js';
import { mutateBottomCity } from './purple-cubes.js';

/** Either of the two infection cards: the bottom card's city gains one purple cube. */
export const mutationCard: Card = { infect: (play) => mutateBottomCity(play, 1) };

import type { Card } from '../../rules/card.js';
import { afterReveal } from '../../rules/turn/infect.js';
import { mutateBottomCity } from './purple-cubes.js';

/** Either of the two infection cards: the bottom card's city gains one purple cube, or two under Worldwide Panic. */
export const mutationCard: Card = {
  infect(play) {
    mutateBottomCity(play, play.rules.chosenChallenges.includes('worldwide-panic') ? 2 : 1);
    afterReveal(play, ['purple']);
  },
};

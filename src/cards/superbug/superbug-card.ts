import { colorOf } from '../../model/ruleset.js';
import type { Card } from '../../rules/card.js';
import { drawInfectionCard, hasCityCard, removeInfectionCard } from '../../rules/decks/infection-deck.js';
import { cubesAt, isEradicated } from '../../rules/table.js';
import { infectCity } from '../../rules/turn/infect.js';

/**
 * Either of the two infection cards. It does not count toward the rate: the next card follows at once, and gives
 * purple in place of its own color to a city that has none.
 */
export const superbugCard: Card = {
  canLeave: true,
  infect(play, first) {
    const { table, rules } = play;
    const isOver = isEradicated(table, 'purple');
    let card = first;
    while (!rules.isCity(card)) {
      if (isOver) removeInfectionCard(play, card);
      if (!hasCityCard(play)) return;
      card = drawInfectionCard(play, 'top')!;
    }
    const own = colorOf(rules, card);
    const turnsPurple = !isOver && cubesAt(table, card, 'purple') === 0 && !isEradicated(table, own);
    infectCity(play, card, turnsPurple ? 'purple' : own);
  },
};

// The purple cure, which takes cards of any colors.
import { PURPLE_CHOICES, specialCureMove } from '../../compact/brink/cures.js';
import { hasSamplesFor } from '../../compact/brink/facts.js';
import { cityCardsOf } from '../../compact/facts.js';
import type { Model } from '../../compact/model.js';
import type { Move } from '../../compact/move.js';
import { countOf, Disease, firstCard, suitOf } from '../../compact/numbers.js';
import { cardsNeeded } from '../reach.js';

/** The cards that a seat lacks for it, which is at least one unless it holds a city that has purple cubes. */
export function missingForPurple(model: Model, seat: number): number {
  let cards = 0;
  let hasKey = false;
  for (let word = 0; word < 2; word++) {
    for (let rest = model.handWord(seat, word); rest && cards < PURPLE_CHOICES; rest &= rest - 1, cards++)
      hasKey ||= model.cubes(firstCard(2 * word, rest), Disease.Purple) > 0;
  }
  return Math.max(hasKey ? 0 : 1, cardsNeeded(model, seat, Disease.Purple) - cards);
}

/** The cure with the cards that the current player can best spare. None may be missing. */
export function purpleCure(model: Model): Move {
  const { player } = model;
  const hand = cityCardsOf(model, player).slice(0, PURPLE_CHOICES);
  const worth = (city: number): number =>
    model.isCured(suitOf(city)) ? 0 : countOf(model.hand(player, suitOf(city)));
  const spare = [...hand].sort((a, b) => worth(a) - worth(b));
  const key = spare.find((city) => model.cubes(city, Disease.Purple) > 0)!;
  const cards = [key, ...spare.filter((city) => city !== key)].slice(
    0,
    cardsNeeded(model, player, Disease.Purple),
  );
  const places = cards.reduce((mask, city) => mask | (1 << hand.indexOf(city)), 0);
  return specialCureMove(Disease.Purple, places, hasSamplesFor(model, player, Disease.Purple));
}

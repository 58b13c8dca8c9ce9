import type { CubeCause } from '../../model/effect.js';
import type { AnyCity } from '../../model/wide.js';
import { infect, infectEach, type Strike } from '../../rules/board/outbreak.js';
import { drawBottomCity } from '../../rules/decks/infection-deck.js';
import type { Game, Play } from '../../rules/game.js';
import { cubesAt, isEradicated } from '../../rules/table.js';

/** Gives purple to the bottom card's city. Once purple is eradicated, no card is taken. */
export function mutateBottomCity(play: Play, cubes: number): void {
  if (play.table.outcome || isEradicated(play.table, 'purple')) return;
  const city = drawBottomCity(play);
  if (city) infectEach(play, [city], { color: 'purple', cubes, cause: 'mutation' });
}

/** What the three mutation events share. */
export const MUTATION_EVENT = { loose: true, orderRule: 'mutation.order' } as const;

/** The city of an infection card gains one purple cube, if it has any already. */
export function spreadPurple(play: Play, city: AnyCity, cause: CubeCause, strike: Strike): void {
  if (cubesAt(play.table, city, 'purple') > 0)
    infect(play, [city], { color: 'purple', cubes: 1, cause }, strike);
}

/** The first, fourth and seventh of the setup's cities, as far as there are any. */
export function purpleSetupCities({ table, rules }: Game): AnyCity[] {
  return table.infectionDiscard
    .filter(rules.isCity)
    .filter((_, index) => index % 3 === 0)
    .slice(0, 3);
}

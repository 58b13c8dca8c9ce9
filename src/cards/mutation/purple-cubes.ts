import { infectEach } from '../../rules/board/outbreak.js';
import { drawBottomCity } from '../../rules/decks/infection-deck.js';
import type { Play } from '../../rules/game.js';
import { isEradicated } from '../../rules/table.js';

/** Gives purple to the bottom card's city. Once purple is eradicated, no card is taken. */
export function mutateBottomCity(play: Play, cubes: number): void {
  if (play.table.outcome || isEradicated(play.table, 'purple')) return;
  const city = drawBottomCity(play);
  if (city) infectEach(play, [city], { color: 'purple', cubes, cause: 'mutation' });
}

import type { AnyCity, AnyColor } from '../../model/wide.js';
import type { Shield } from '../card.js';
import type { Game } from '../game.js';
import { isEradicated, powersOf } from '../table.js';

/** What keeps a color out of a city, whichever card brings it. */
export function shieldOf(game: Game, city: AnyCity, color: AnyColor): Shield | undefined {
  if (isEradicated(game.table, color))
    return { by: 'eradicated', player: null, rule: 'eradication.no-cubes' };
  for (let seat = 0; seat < game.table.players.length; seat++) {
    const shield = powersOf(game, seat).shield?.(game, seat, city, color);
    if (shield) return shield;
  }
  return undefined;
}

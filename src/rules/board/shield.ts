import type { AnyCity, AnyColor } from '../../model/wide.js';
import type { Shield } from '../card.js';
import type { Game } from '../game.js';
import { isEradicated } from '../table.js';

/** What keeps a color out of a city, whichever card brings it. */
export function shieldOf(game: Game, city: AnyCity, color: AnyColor): Shield | undefined {
  if (!isEradicated(game.table, color)) return roleShield(game, city, color);
  return { by: 'eradicated', player: null, rule: 'eradication.no-cubes' };
}

/** Whether something would pay to keep cubes out of a city. */
export function isGuarded({ table, rules }: Game, city: AnyCity): boolean {
  return rules.hooks.guard.some((guard) => guard.covers(table, city));
}

export function roleShield(game: Game, city: AnyCity, color: AnyColor): Shield | undefined {
  const { players } = game.table;
  for (let seat = 0; seat < players.length; seat++) {
    const shield = game.rules.powers[players[seat]!.role].shield?.(game, seat, city, color);
    if (shield) return shield;
  }
  return undefined;
}

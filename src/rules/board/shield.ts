import type { Protection } from '../../model/effect.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyColor, AnyPlayer, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { Play } from '../play.js';
import { hasHouseRule, isCured } from '../table.js';

/** Why a city gains no cube and does not break out. */
export interface Shield {
  readonly by: Protection;
  readonly player: number | null;
  readonly rule: RuleId;
}

/** A disease on the move, and what stands in its way. No card changes that while it resolves. */
export interface Front {
  readonly color: AnyColor;
  readonly eradicated: boolean;
  readonly players: readonly AnyPlayer[];
}

/** What protects a city, whichever card brings the disease. */
export function shieldOf({ table, ruleset }: Play, front: Front, city: AnyCity): Shield | undefined {
  if (front.eradicated) return { by: 'eradicated', player: null, rule: 'eradication.no-cubes' };
  for (let player = 0; player < front.players.length; player++) {
    const { role, city: at } = front.players[player]!;
    if (role === 'quarantine-specialist' && (at === city || cityInfo(ruleset, at).neighbors.includes(city))) {
      return { by: role, player, rule: 'role.quarantine-specialist.shield' };
    }
    if (role === 'medic' && at === city) {
      const rule = medicShield(table, front.color);
      if (rule) return { by: role, player, rule };
    }
  }
  return undefined;
}

function medicShield(table: AnyTable, color: AnyColor): RuleId | undefined {
  if (isCured(table, color)) return 'role.medic.shield';
  return hasHouseRule(table, 'medic-blocks-all-diseases') ? 'house.medic-blocks-all-diseases' : undefined;
}

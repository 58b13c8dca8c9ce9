import type { Protection } from '../model/effect.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyCity, AnyColor, AnyTable } from '../model/wide.js';
import { cityInfo } from '../rulesets/lookup.js';
import { peek } from './drafts.js';
import type { Play } from './play.js';
import { hasHouseRule, isCured } from './table.js';

/** Why a city gains no cube and does not break out. */
export interface Shield {
  readonly by: Protection;
  readonly player: number | null;
  readonly rule: RuleId;
}

/** What protects a city against a color, whichever card brings it. */
export function shieldOf({ table, ruleset }: Play, city: AnyCity, color: AnyColor): Shield | undefined {
  if (table.diseases[color] === 'eradicated')
    return { by: 'eradicated', player: null, rule: 'eradication.no-cubes' };
  let player = 0;
  for (const { role, city: at } of peek(table.players)) {
    if (role === 'quarantine-specialist' && (at === city || cityInfo(ruleset, at).neighbors.includes(city))) {
      return { by: role, player, rule: 'role.quarantine-specialist.shield' };
    }
    if (role === 'medic' && at === city) {
      const rule = medicShield(table, color);
      if (rule) return { by: role, player, rule };
    }
    player++;
  }
  return undefined;
}

function medicShield(table: AnyTable, color: AnyColor): RuleId | undefined {
  if (isCured(table, color)) return 'role.medic.shield';
  return hasHouseRule(table, 'medic-blocks-all-diseases') ? 'house.medic-blocks-all-diseases' : undefined;
}

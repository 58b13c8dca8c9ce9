import type { RulesetId } from '../../../model/vocabulary.js';
import { Judge } from '../evaluator.js';
import { NETWORK as BASE_NETWORK, SCORE as BASE_SCORE } from './base.js';
import { NETWORK as HOT_ZONE_NETWORK, SCORE as HOT_ZONE_SCORE } from './hot-zone-north-america.js';
import { unpack } from './packing.js';

const judges: Partial<Record<RulesetId, Judge>> = {};

/** Unpacks a ruleset's weights on first use. Bots share the judge, which keeps nothing from plan to plan. */
export function judgeOf(ruleset: RulesetId): Judge {
  const { score, packed } = {
    base: { score: BASE_SCORE, packed: BASE_NETWORK },
    'hot-zone-north-america': { score: HOT_ZONE_SCORE, packed: HOT_ZONE_NETWORK },
  }[ruleset];
  return (judges[ruleset] ??= new Judge({ score, network: unpack(packed) }));
}

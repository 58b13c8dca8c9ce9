import type { RulesetId } from '../../../model/vocabulary.js';
import { Evaluator } from '../evaluator.js';
import { NETWORK as BASE_NETWORK, SCORE as BASE_SCORE } from './base.js';
import { NETWORK as HOT_ZONE_NETWORK, SCORE as HOT_ZONE_SCORE } from './hot-zone-north-america.js';
import { unpack } from './packing.js';

const evaluators: Partial<Record<RulesetId, Evaluator>> = {};

/** Unpacks a ruleset's weights on first use. Bots share the evaluator, which keeps nothing from plan to plan. */
export function evaluatorOf(ruleset: RulesetId): Evaluator {
  const { score, packed } = {
    base: { score: BASE_SCORE, packed: BASE_NETWORK },
    'hot-zone-north-america': { score: HOT_ZONE_SCORE, packed: HOT_ZONE_NETWORK },
  }[ruleset];
  return (evaluators[ruleset] ??= new Evaluator({ score, network: unpack(packed) }));
}

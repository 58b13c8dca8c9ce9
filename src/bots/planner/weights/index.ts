import type { RulesetId } from '../../../model/vocabulary.js';
import { Judge } from '../judge.js';
import * as base from './base.js';
import * as hotZone from './hot-zone-north-america.js';
import { unpack } from './packing.js';

const judges: Partial<Record<RulesetId, Judge>> = {};

/** Unpacks a ruleset's weights on first use. Bots share the judge, which keeps nothing from plan to plan. */
export function judgeOf(ruleset: RulesetId): Judge {
  const { SCORE, NETWORK } = { base, 'hot-zone-north-america': hotZone }[ruleset];
  return (judges[ruleset] ??= new Judge({ score: SCORE, network: unpack(NETWORK) }));
}

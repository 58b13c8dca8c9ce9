import type { Expansion, RulesetId } from '../model/games.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { BASE } from './base.js';
import { HOT_ZONE_NORTH_AMERICA } from './hot-zone-north-america.js';
import { IN_THE_LAB } from './in-the-lab.js';
import { ON_THE_BRINK } from './on-the-brink.js';
import { stateOfEmergency } from './state-of-emergency.js';

const DATA: Readonly<Record<RulesetId, (expansions: readonly Expansion[]) => AnyRuleset>> = {
  base: () => BASE,
  'hot-zone-north-america': () => HOT_ZONE_NORTH_AMERICA,
  'on-the-brink': () => ON_THE_BRINK,
  'in-the-lab': () => IN_THE_LAB,
  'state-of-emergency': stateOfEmergency,
};

/** A box's data with some expansions, and with no challenge on. */
export function dataOf(box: RulesetId, expansions: readonly Expansion[] = []): AnyRuleset {
  return DATA[box](expansions);
}

// The lists of ids that belong to no one box.
import { BASE_IDS } from './boxes/base.js';
import { NORTH_AMERICA_IDS } from './boxes/hot-zone-north-america.js';
import { LAB_IDS } from './boxes/in-the-lab.js';
import { BRINK_IDS } from './boxes/on-the-brink.js';
import { EMERGENCY_IDS } from './boxes/state-of-emergency.js';
import { distinct } from './collections.js';
import type { Boxes, GameId, RulesetId } from './games.js';

export const PHASES = [
  'action',
  'draw',
  'choose-crisis',
  'crisis',
  'epidemic',
  'intensify',
  'infect',
] as const;

export const DISEASE_STATUSES = ['active', 'cured', 'eradicated'] as const;

/** Every game that comes in a box, the base game first. Later releases may add some. */
export const rulesetIds: readonly RulesetId[] = /* @__PURE__ */ Object.freeze([
  'base',
  'hot-zone-north-america',
  'on-the-brink',
  'in-the-lab',
  'state-of-emergency',
]);

/** Every boxed game, and `custom`. */
export const gameIds: readonly GameId[] = /* @__PURE__ */ Object.freeze([...rulesetIds, 'custom']);

export const MOVE_TYPES = ['drive', 'direct-flight', 'charter-flight', 'shuttle-flight'] as const;

/** The ids of each box. */
export const BOX_IDS: Boxes = {
  base: BASE_IDS,
  'hot-zone-north-america': NORTH_AMERICA_IDS,
  'on-the-brink': BRINK_IDS,
  'in-the-lab': LAB_IDS,
  'state-of-emergency': EMERGENCY_IDS,
};

/** One list of ids, with those of each of some boxes. */
export function everyId<List extends keyof Boxes['base']>(
  list: List,
  boxes: readonly RulesetId[] = rulesetIds,
): Boxes[RulesetId][List][number][] {
  return distinct(boxes.flatMap((box): readonly unknown[] => BOX_IDS[box][list])) as never;
}

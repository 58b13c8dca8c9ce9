// The lists of ids that belong to no one box.
import type { GameId, RulesetId } from './games.js';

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
]);

/** Every boxed game, and `custom`. */
export const gameIds: readonly GameId[] = /* @__PURE__ */ Object.freeze([...rulesetIds, 'custom']);

import type { AnyRuleset } from '../model/ruleset.js';

type Lists = Pick<AnyRuleset, 'cities' | 'colors' | 'roles' | 'events' | 'crises' | 'houseRules' | 'actions'>;

/** Those of a box's ids that its ruleset lists as they are. */
export function listsOf({ cities, colors, roles, events, crises, houseRules, actions }: Lists): Lists {
  return { cities, colors, roles, events, crises, houseRules, actions };
}

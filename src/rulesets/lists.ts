import type { AnyRuleset } from '../model/ruleset.js';

type Lists = Pick<
  AnyRuleset,
  'cities' | 'colors' | 'roles' | 'events' | 'crises' | 'houseRules' | 'actions' | 'players'
>;

/** Those of a box's ids that its ruleset lists as they are. */
export function listsOf({
  cities,
  colors,
  roles,
  events,
  crises,
  houseRules,
  actions,
  players,
}: Lists): Lists {
  return { cities, colors, roles, events, crises, houseRules, actions, players };
}

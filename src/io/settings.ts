import type { AnyTable } from '../model/wide.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { placesOf, repeats, type Faults } from './consistency/faults.js';

type Lists = Pick<AnyTable['settings'], 'events' | 'crises' | 'houseRules'>;

/** Events and house rules are sets. `prefix` is the path of their parent, with its dot. */
export function* settingsFaults({ events = [], houseRules = [] }: Partial<Lists>, prefix: string): Faults {
  yield* repeats(placesOf(`${prefix}events`, events));
  yield* repeats(placesOf(`${prefix}houseRules`, houseRules));
}

/** Fills in the defaults, and puts each list in the ruleset's order, so that its given order changes no deal. */
export function settingsLists(ruleset: AnyRuleset, given: Partial<Lists>): Lists {
  const inOrder = <T>(order: readonly T[], items: readonly T[]): T[] =>
    order.flatMap((id) => items.filter((item) => item === id));
  return {
    events: inOrder(ruleset.events, given.events ?? ruleset.events),
    crises: inOrder(ruleset.crises, given.crises ?? ruleset.crisisCards),
    houseRules: inOrder(ruleset.houseRules, given.houseRules ?? []),
  };
}

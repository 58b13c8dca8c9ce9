import type { AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { placesOf, repeats, type Faults } from '../schema/faults.js';

type Settings = AnyTable['settings'];
type Lists = Pick<Settings, 'events' | 'crises' | 'houseRules'>;

/** Events and house rules are sets. `prefix` is the path of their parent, with its dot. */
export function* settingsFaults({ events = [], houseRules = [] }: Partial<Lists>, prefix: string): Faults {
  yield* repeats(placesOf(`${prefix}events`, events));
  yield* repeats(placesOf(`${prefix}houseRules`, houseRules));
}

/** Fills in the defaults, and puts each list in the ruleset's order, so that its given order changes no deal. */
export function settingsOf(
  rules: Rules,
  given: Partial<Lists>,
  difficulty: Settings['difficulty'],
  epidemics: number,
): Settings {
  const inOrder = <T>(order: readonly T[], items: readonly T[]): T[] =>
    order.flatMap((id) => items.filter((item) => item === id));
  return {
    difficulty,
    epidemics,
    events: inOrder(rules.events, given.events ?? rules.events),
    crises: inOrder(rules.crises, given.crises ?? rules.crisisCards),
    houseRules: inOrder(rules.houseRules, given.houseRules ?? []),
    ...(rules.challenges.length > 0 && { challenges: [...rules.chosenChallenges] }),
    ...(rules.variant && { variant: rules.variant }),
  };
}

import * as v from 'valibot';
import { BONUS_CARD_COUNT } from '../model/boxes/superbug.js';
import { usualColors } from '../model/ruleset.js';
import { bagOf, fieldsWithin, idOf, type Shape } from '../model/shape.js';
import type { AnyColor, AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { placesOf, repeats, type Faults } from '../schema/faults.js';
import { LONGEST_SEED, MOST_CARDS } from '../schema/limits.js';
import { list, object, type Schema } from '../schema/schema.js';
import { entriesOf, schemaOf } from './shape-schema.js';

type Settings = AnyTable['settings'];
type Lists = Pick<Settings, 'events' | 'crises' | 'houseRules' | 'bonusCards'>;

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
    ...(rules.expansions.length > 0 && { expansions: [...rules.chosenExpansions] }),
    ...(rules.challenges.length > 0 && { challenges: [...rules.chosenChallenges] }),
    ...(rules.bonusCards.length > 0 && {
      bonusCards: inOrder(rules.colors, given.bonusCards ?? evenBonusCards(rules)),
    }),
    ...(rules.hooks.helper.length > 0 && { solo: true }),
    ...(rules.variant && { variant: rules.variant }),
  };
}

/** The same number of each color, as far as that goes. */
function evenBonusCards(rules: Rules): AnyColor[] {
  const colors = usualColors(rules);
  return Array.from({ length: BONUS_CARD_COUNT }, (_, index) => colors[index % colors.length]!);
}

/** The schemas of what both options and positions choose. Only the base game may leave `ruleset` out. */
export function settingEntries(rules: Rules): v.ObjectEntries {
  const none = (what: string): Shape => bagOf(idOf({ what, ids: () => [] }), MOST_CARDS);
  const { difficulty, epidemics, solo, ...lists } = fieldsWithin(rules.shape.settings!);
  const ruleset = schemaOf(rules.shape.ruleset!, rules);
  const noBonus = v.never('no bonus cards without the challenge "superbug"');
  const entries = entriesOf(
    { expansions: none('an expansion'), challenges: none('a challenge'), ...lists },
    rules,
  );
  return {
    ruleset: rules.id === 'base' ? v.optional(ruleset) : ruleset,
    ...v.partial(
      object({
        difficulty: schemaOf({ ...difficulty!, nullable: false }, rules),
        bonusCards: noBonus,
        ...entries,
      }),
    ).entries,
  };
}

export function seedSchema(): Schema<string | number> {
  const expected = `a finite number, or a string of at most ${LONGEST_SEED} characters`;
  const text = v.pipe(v.string(), v.maxLength(LONGEST_SEED, expected));
  const number = v.pipe(
    v.number(),
    v.minValue(-Number.MAX_VALUE, expected),
    v.maxValue(Number.MAX_VALUE, expected),
  );
  return v.union([text, number], expected);
}

/** A list with one item for each seat. */
export function perSeat<T>({ startingHand }: Rules, item: Schema<T>): Schema<T[]> {
  const seats = Object.keys(startingHand).map(Number);
  return list(item, Math.min(...seats), Math.max(...seats));
}

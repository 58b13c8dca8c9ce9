import * as v from 'valibot';
import { memo } from '../model/collections.js';
import type { Difficulty, RulesetId } from '../model/games.js';
import { MOST_PLAYERS } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type { Rules } from '../rules/game.js';
import { VARIANT_SCHEMA } from '../rulesets/variant-schema.js';
import { LONGEST_SEED, MOST_CARDS, MOST_THREATS } from '../schema/limits.js';
import { list, oneOf, whole, type Schema } from '../schema/schema.js';

/** The schemas of what is chosen at setup, which options, positions and states share. */
export const settingSchemas = memo((rules: Rules) => {
  const event = oneOf(rules.events, `an event of ${rules.name}`);
  const crisis = oneOf(rules.crises, `a crisis of ${rules.name}`);
  const seats = Object.keys(rules.startingHand).map(Number);
  const variant: Schema<Variant | undefined> = rules.variant ? VARIANT_SCHEMA : v.optional(VARIANT_SCHEMA);
  return {
    ruleset: oneOf([rules.id], 'the ruleset'),
    variant,
    event,
    crisis,
    difficulty: oneOf(Object.keys(rules.difficulties) as Difficulty<RulesetId>[], 'a difficulty'),
    seat: whole(0, MOST_PLAYERS - 1),
    seed: seedSchema(),
    events: list(event, 0, MOST_CARDS),
    crises: list(crisis, 0, MOST_THREATS),
    houseRules: list(oneOf(rules.houseRules, `a house rule of ${rules.name}`), 0, MOST_CARDS),
    challenges: list(oneOf(rules.challenges, `a challenge of ${rules.name}`), 0, MOST_CARDS),
    /** A list with one item for each seat. */
    perSeat: <T>(item: Schema<T>): Schema<T[]> =>
      list(item, Math.min(...seats), Math.min(Math.max(...seats), rules.roles.length)),
  };
});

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

/** The `ruleset` key of options or a position, which only the base game may leave out. */
export function rulesetKey(rules: Rules): Schema<Rules['id'] | undefined> {
  const id = settingSchemas(rules).ruleset;
  return rules.id === 'base' ? v.optional(id) : id;
}

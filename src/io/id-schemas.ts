import * as v from 'valibot';
import { memo } from '../model/collections.js';
import type { InputErrorCode } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { DIFFICULTIES, DISEASE_STATUSES, PHASES } from '../model/ids.js';
import { MOST_PLAYERS } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyHandCard, AnyPlayerCard, AnyThreatCard } from '../model/wide.js';
import { rulesetById, rulesetIds } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { LONGEST_SEED, MOST_CARDS, MOST_THREATS } from './limits.js';
import { conform, list, oneOf, whole, type Schema } from './schema.js';

const DEFAULT_RULESET: RulesetId = 'base';

/** The schemas of one ruleset's ids, and of the small values that several kinds of input share. */
export const idSchemas = memo((ruleset: AnyRuleset) => {
  const of = (what: string): string => `${what} of ${ruleset.name}`;
  const handCards = [...ruleset.cities, ...ruleset.events];
  const threats: AnyThreatCard[] = ['epidemic', ...ruleset.crises];
  const event = oneOf(ruleset.events, of('an event'));
  const crisis = oneOf(ruleset.crises, of('a crisis'));
  return {
    ruleset: oneOf([ruleset.id], 'the ruleset'),
    city: oneOf(ruleset.cities, of('a city')),
    color: oneOf(ruleset.colors, of('a color')),
    role: oneOf(ruleset.roles, of('a role')),
    event,
    crisis,
    handCard: oneOf<AnyHandCard>(handCards, of('a city or event card')),
    threat: oneOf(threats, of('an epidemic or crisis')),
    playerCard: oneOf<AnyPlayerCard>([...handCards, ...threats], of('a player card')),
    difficulty: oneOf(DIFFICULTIES, 'a difficulty'),
    phase: oneOf(PHASES, 'a phase'),
    status: oneOf(DISEASE_STATUSES, "a disease's status"),
    seat: whole(0, MOST_PLAYERS - 1),
    seed: seedSchema(),
    events: list(event, 0, MOST_CARDS),
    crises: list(crisis, 0, MOST_THREATS),
    houseRules: list(oneOf(ruleset.houseRules, of('a house rule')), 0, MOST_CARDS),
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

/** The ruleset that a parser was asked to insist on, if any. */
export function wantedRuleset(id: RulesetId | undefined): AnyRuleset | undefined {
  return id === undefined ? undefined : rulesetById(id);
}

/** The ruleset that a `plainCopy` names: the base game, if it names none. `at` is the path of the value. */
export function namedRuleset(
  value: unknown,
  code: InputErrorCode,
  wanted?: AnyRuleset,
  at: string[] = [],
): AnyRuleset {
  const id = isRecord(value) && 'ruleset' in value ? value.ruleset : DEFAULT_RULESET;
  const schema = wanted ? idSchemas(wanted).ruleset : oneOf(rulesetIds, 'a ruleset');
  return rulesetById(conform(schema, id, code, [...at, 'ruleset']));
}

/** The `ruleset` key of options or a position, which only the default may leave out. */
export function rulesetKey(ruleset: AnyRuleset): Schema<RulesetId | undefined> {
  const id = idSchemas(ruleset).ruleset;
  return ruleset.id === DEFAULT_RULESET ? v.optional(id) : id;
}

import * as v from 'valibot';
import { rulesFrom } from '../engine/guard.js';
import type { RulesetSource } from '../engine/readers.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import { plainCopy } from '../schema/plain.js';
import { conform, sparse, whole } from '../schema/schema.js';
import type { RulebookLanguage } from './language.js';
import { en } from './languages/en/index.js';
import type { Rules } from '../rules/game.js';

/** The language in which to give rules. */
export interface LanguageOption {
  /** Such as `de` from `pandemic-rules/rulebook/de`. The default is English. */
  readonly language?: RulebookLanguage;
}

/** The game whose numbers and names a text has, and its language. */
export interface RuleOptions extends LanguageOption {
  /** A game's id, or its table or options. With none, a text says which box each number is from. */
  readonly ruleset?: RulesetSource<GameId>;
}

/** What `findRules` searches, and how much it returns. With no `ruleset`, it searches the rules of every game. */
export interface FindOptions extends RuleOptions {
  /** The most rules to return, from 1 to 1000. The default is 5. */
  readonly limit?: number;
}

const LANGUAGE = { language: v.unknown() };
const RULE = { ...LANGUAGE, ruleset: v.unknown() };
const SCHEMAS = {
  language: sparse(LANGUAGE),
  rule: sparse(RULE),
  find: sparse({ ...RULE, limit: whole(1, 1000) }),
};

interface ReadOptions {
  readonly language: RulebookLanguage;
  readonly game?: Rules;
  readonly limit?: number;
}

function isRulebookLanguage(value: unknown): value is RulebookLanguage {
  return (
    isRecord(value) &&
    typeof value.tag === 'string' &&
    typeof value.name === 'function' &&
    [value.rules, value.disputes, value.phrases, value.search].every(isRecord)
  );
}

export function readOptions(kind: keyof typeof SCHEMAS, options: unknown): ReadOptions {
  // `ids.map(ruleById)` passes an index where the options go.
  if (options === undefined || typeof options === 'number') return { language: en };
  const copy = plainCopy(options, 'invalid-options', { shallow: true });
  const read: { language?: unknown; ruleset?: unknown; limit?: number } = conform(
    SCHEMAS[kind],
    copy,
    'invalid-options',
  );
  const { language = en, ruleset, limit } = read;
  if (!isRulebookLanguage(language))
    throw new InvalidInputError(
      'invalid-options',
      'language',
      'expected a language of the rulebook, such as `de` from "pandemic-rules/rulebook/de"',
    );
  return { language, limit, game: ruleset === undefined ? undefined : rulesFrom(ruleset) };
}

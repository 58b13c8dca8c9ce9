import MiniSearch from 'minisearch';
import * as v from 'valibot';
import type { RulesetSource } from '../../engine/readers.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, sparse, whole } from '../../schema/schema.js';
import { memo } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { ruleById, rules, rulesOf } from '../catalog.js';
import { disputes } from '../disputes.js';
import type { Rule } from '../rule.js';
import { KEYWORDS } from './keywords.js';
import { termsOf } from './terms.js';

/** What `findRules` searches, and how much it returns. */
export interface FindOptions<R extends GameId = RulesetId> {
  /** The game whose rules to search, by its id or its table. The default is `rules`: the base game and Hot Zone. */
  readonly ruleset?: RulesetSource<R>;
  /** The most rules to return, from 1 to 1000. The default is 5. */
  readonly limit?: number;
}

const LONGEST_QUESTION = 500;

/** A house rule, or Hot Zone's where no game is named, is the less likely answer to a question without its words. */
const UNUSUAL_RULE_BOOST = 0.6;

/** One field holds all of a rule's words, so that a common word counts as common in a title too. */
function documentOf({ id, title, text, examples }: Rule<GameId>): { id: string; words: string } {
  const questions = disputes.filter((dispute) => dispute.rules[0] === id).map(({ question }) => question);
  const titles = examples.map((example) => example.title);
  // The title stands twice, to count double.
  return { id, words: [title, title, text, KEYWORDS[id], ...questions, ...titles].join('. ') };
}

/** One index for each list of rules, built by its first search. */
const indexOf = memo((searched: readonly Rule<GameId>[]) => {
  const index = new MiniSearch({ fields: ['words'], tokenize: termsOf });
  index.addAll(searched.map(documentOf));
  return index;
});

function readArguments(question: unknown, options: unknown): { limit?: number } {
  const text = `a text of at most ${LONGEST_QUESTION} characters`;
  conform(v.pipe(v.string(text), v.maxLength(LONGEST_QUESTION, text)), question, 'invalid-argument', [
    'question',
  ]);
  return conform(
    sparse({ ruleset: v.unknown(), limit: whole(1, 1000) }),
    plainCopy(options, 'invalid-options'),
    'invalid-options',
  );
}

/**
 * The rules that best answer an English question, such as "we ran out of blue", best first. It matches words, with
 * their synonyms and slight misspellings, and gives an empty list if none matches. Later releases may rank better.
 */
export function findRules<R extends GameId = RulesetId>(
  question: string,
  options?: FindOptions<R>,
): Rule<RulesetId | R>[];
export function findRules(question: string, options: FindOptions<GameId> = {}): Rule<GameId>[] {
  const { limit = 5 } = readArguments(question, options);
  const { ruleset } = options;
  const results = indexOf(ruleset === undefined ? rules : rulesOf(ruleset)).search(question, {
    bm25: { k: 1.2, b: 0.5, d: 0 },
    fuzzy: (term) => /^\w{6,}$/.test(term) && 0.2,
    weights: { fuzzy: 0.8, prefix: 0 },
    boostDocument(id: RuleId) {
      const { basis, rulesets } = ruleById(id);
      const usual = basis !== 'house-rule' && (ruleset !== undefined || rulesets.includes('base'));
      return usual ? 1 : UNUSUAL_RULE_BOOST;
    },
  });
  return results.slice(0, limit).map(({ id }) => ruleById(id as RuleId));
}

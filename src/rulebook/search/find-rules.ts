import MiniSearch from 'minisearch';
import * as v from 'valibot';
import { rulesetIds } from '../../model/ids.js';
import { plainCopy } from '../../input/plain.js';
import { conform, oneOf, sparse, whole } from '../../input/schema.js';
import type { RulesetId } from '../../model/vocabulary.js';
import { rules } from '../catalog.js';
import { disputes } from '../disputes.js';
import type { Rule } from '../rule.js';
import { KEYWORDS } from './keywords.js';
import { termsOf } from './terms.js';

/** What `findRules` searches, and how much it returns. */
export interface FindOptions {
  /** Only the rules of this game. The default is all of `rules`. */
  readonly ruleset?: RulesetId;
  /** The most rules to return, from 1 to 1000. The default is 5. */
  readonly limit?: number;
}

const LONGEST_QUESTION = 500;

/** A rule of the base game is the likelier answer, unless the question has another's own words. */
const UNUSUAL_RULE_BOOST = 0.6;

/** One field holds all of a rule's words, so that a common word counts as common in a title too. */
function documentOf({ id, title, text, examples }: Rule): { id: string; words: string } {
  const questions = disputes.filter((dispute) => dispute.rules[0] === id).map(({ question }) => question);
  const titles = examples.map((example) => example.title);
  // The title stands twice, to count double.
  return { id, words: [title, title, text, KEYWORDS[id], ...questions, ...titles].join('. ') };
}

/** Built by the first search. */
let index: MiniSearch | undefined;

function createIndex(): MiniSearch {
  const created = new MiniSearch({ fields: ['words'], tokenize: termsOf });
  created.addAll(rules.map(documentOf));
  return created;
}

function readArguments(question: unknown, options: unknown): FindOptions {
  const text = `a text of at most ${LONGEST_QUESTION} characters`;
  conform(v.pipe(v.string(text), v.maxLength(LONGEST_QUESTION, text)), question, 'invalid-argument', [
    'question',
  ]);
  const schema = sparse({ ruleset: oneOf(rulesetIds, 'a ruleset'), limit: whole(1, 1000) });
  return conform(schema, plainCopy(options, 'invalid-options'), 'invalid-options');
}

/**
 * The rules that best answer an English question, such as "we ran out of blue", best first. It matches words, with
 * their synonyms and slight misspellings, and gives an empty list if none matches. Later releases may rank better.
 */
export function findRules(question: string, options: FindOptions = {}): Rule[] {
  const { ruleset, limit = 5 } = readArguments(question, options);
  const searched = new Map(
    rules.filter((rule) => !ruleset || rule.rulesets.includes(ruleset)).map((rule) => [rule.id, rule]),
  );
  index ??= createIndex();
  const results = index.search(question, {
    bm25: { k: 1.2, b: 0.5, d: 0 },
    fuzzy: (term) => /^\w{6,}$/.test(term) && 0.2,
    weights: { fuzzy: 0.8, prefix: 0 },
    boostDocument(id) {
      const rule = searched.get(id);
      if (!rule) return 0;
      return rule.basis !== 'house-rule' && rule.rulesets.includes(ruleset ?? 'base')
        ? 1
        : UNUSUAL_RULE_BOOST;
    },
  });
  return results.flatMap(({ id }) => searched.get(id) ?? []).slice(0, limit);
}

import MiniSearch from 'minisearch';
import * as v from 'valibot';
import { memo } from '../../model/collections.js';
import { conform } from '../../schema/schema.js';
import { editionOf, type Edition } from '../edition.js';
import { readOptions, type FindOptions } from '../options.js';
import type { Rule } from '../rule.js';
import { tokenizerOf } from './terms.js';

const LONGEST_QUESTION = 500;
const SHORT_TEXT = `a text of at most ${LONGEST_QUESTION} characters`;
const QUESTION = v.pipe(v.string(SHORT_TEXT), v.maxLength(LONGEST_QUESTION, SHORT_TEXT));

/** A house rule, or another box's where no game is named, is the less likely answer to a question without its words. */
const UNUSUAL_RULE_BOOST = 0.6;

/** One field holds all of a rule's words, so that a common word counts as common in a title too. */
function documentOf(
  { id, title, text }: Rule,
  { language, disputes }: Edition,
): { id: string; words: string } {
  const { keywords = '', examples = [] } = language.rules[id] ?? {};
  const questions = disputes.filter(({ rules }) => rules[0] === id).map(({ question }) => question);
  // The title stands twice, to count double.
  return { id, words: [title, title, text, keywords, ...questions, ...examples].join('. ') };
}

/** One index for each edition, built by its first search. */
const indexOf = memo((edition: Edition) => {
  const index = new MiniSearch({ fields: ['words'], tokenize: tokenizerOf(edition.language) });
  index.addAll(edition.rules.map((rule) => documentOf(rule, edition)));
  return index;
});

/**
 * The rules that best answer a question in the chosen language, such as "we ran out of blue", best first. It matches
 * words, with their synonyms and slight misspellings, and gives an empty list if none matches. Later releases may
 * rank better.
 */
export function findRules(question: string, options?: FindOptions): Rule[] {
  conform(QUESTION, question, 'invalid-argument', ['question']);
  const { language, game, limit = 5 } = readOptions('find', options);
  const edition = editionOf(language, game);
  const ruleOf = (id: string): Rule => edition.byId.get(id)!;
  const results = indexOf(edition).search(question, {
    bm25: { k: 1.2, b: 0.5, d: 0 },
    fuzzy: (term) => /^\p{L}{6,}$/u.test(term) && 0.2,
    weights: { fuzzy: 0.8, prefix: 0 },
    boostDocument(id: string) {
      const { basis, rulesets } = ruleOf(id);
      const usual = basis !== 'house-rule' && (game !== undefined || rulesets.includes('base'));
      return usual ? 1 : UNUSUAL_RULE_BOOST;
    },
  });
  return results.slice(0, limit).map(({ id }) => ruleOf(id));
}

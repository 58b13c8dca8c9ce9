import { rulesetIds } from '../../../model/ids.js';
import { rulesetById } from '../../../rulesets/lookup.js';
import { DISPUTES } from '../../entries/disputes.js';
import { ENTRIES } from '../../entries/index.js';
import type { RulebookLanguage } from '../../language.js';
import { PHRASES } from './phrases.js';
import { search } from './search.js';

const NAMES = new Map<string, string>(
  rulesetIds
    .map(rulesetById)
    .flatMap((box) => [box, ...Object.values(box.board)])
    .map(({ id, name }) => [id, name]),
);

/** The English words are those of the entries themselves. */
export const en: RulebookLanguage = {
  tag: 'en',
  direction: 'ltr',
  // A color's id is its name.
  name: (id) => NAMES.get(id) ?? id,
  rules: Object.fromEntries(
    Object.entries(ENTRIES).map(([id, { title, text, keywords, examples }]) => [
      id,
      { title, text, keywords, examples: examples.map((example) => example.title) },
    ]),
  ),
  disputes: DISPUTES,
  phrases: PHRASES,
  search,
};

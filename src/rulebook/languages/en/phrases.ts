// What stands around the rules, as ICU messages.
import { CHAPTERS, TOPICS } from './chapters.js';
import { BASES, EXAMPLE, FACTS, MEANINGS, PAGE, SOURCES } from './pages.js';

function under<P extends string, K extends string>(
  prefix: P,
  messages: Readonly<Record<K, string>>,
): Record<`${P}.${K}`, string> {
  const keyed = Object.entries(messages).map(([key, message]) => [`${prefix}.${key}`, message]);
  return Object.fromEntries(keyed);
}

export const PHRASES = {
  'words-of-box': '{words} ({boxes})',
  'sentence-of-box': '{boxes}: {words}',
  'cities-of-color': '{count, number} {color}',
  ...under('chapter', CHAPTERS),
  ...under('topic', TOPICS),
  ...under('page', PAGE),
  ...under('basis', BASES),
  ...under('meaning', MEANINGS),
  ...under('source', SOURCES),
  ...under('example', EXAMPLE),
  ...under('fact', FACTS),
};

export type PhraseKey = keyof typeof PHRASES;

// What stands around the rules, as ICU messages.
import { CHAPTERS, TOPICS } from './chapters.js';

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
};

export type PhraseKey = keyof typeof PHRASES;

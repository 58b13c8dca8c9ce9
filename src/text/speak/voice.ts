import type { Language } from '../language.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';
import { refuseArgument } from './entry.js';

/** All that a language is made from: its words, and the names that `withNames` put over them. */
export interface Voice {
  readonly book: Phrasebook;
  readonly names: ReadonlyMap<string, string>;
  /** The name of the player in each seat, if they have one. */
  readonly players: readonly (string | null)[];
}

/** The voice of every language that has been made. */
export const voices = /* @__PURE__ */ new WeakMap<Language, Voice>();

export function plainVoice(book: Phrasebook): Voice {
  return { book, names: new Map(), players: [] };
}

/** The words behind a caller's language. */
export function voiceOf(language: Language, path = 'language'): Voice {
  const expected = 'a language of pandemic-rules/text, or one from createLanguage or withNames';
  return voices.get(language) ?? refuseArgument(path, expected, language);
}

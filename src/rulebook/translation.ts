// What a translator writes. docs/contributing.md gives the procedure.
import type { Language, Nameable } from '../text/language.js';
import type { RulebookLanguage } from './language.js';
import type { PhraseKey } from './languages/en/phrases.js';

export type Rules = RulebookLanguage['rules'];
export type Disputes = RulebookLanguage['disputes'];
export type Phrases = { readonly [Key in PhraseKey]?: string };

/** A rulebook that calls boxes, colors and cities what the rest of the library calls them in its language. */
export function translation(
  text: Language,
  words: Pick<RulebookLanguage, 'rules' | 'disputes' | 'phrases' | 'search'>,
): RulebookLanguage {
  return { tag: text.tag, direction: text.direction, name: (id) => text.name(id as Nameable), ...words };
}

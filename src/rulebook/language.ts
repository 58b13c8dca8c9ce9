import type { RuleId } from '../model/rule-ids.js';

/**
 * The rulebook in one language, for the `language` option. Whatever it lacks is given in English.
 *
 * Titles, texts, questions, answers and phrases are ICU messages: `{start}` is a name, `{handLimit, number}` a
 * number, and `{handLimit, plural, one {# card} other {# cards}}` a choice of forms. `<each>…</each>` surrounds
 * what differs between the boxes.
 */
export interface RulebookLanguage {
  /** The BCP 47 tag, for a `lang` attribute or for `Intl`. */
  readonly tag: string;
  /** The direction of the script, for a `dir` attribute. */
  readonly direction: 'ltr' | 'rtl';
  /** The name of a box, a color or a city of a boxed board. */
  name(id: string): string;
  /** The words of each rule, by its id. */
  readonly rules: { readonly [Id in RuleId]?: RuleWords };
  /** The words of each dispute, by its id. */
  readonly disputes: Readonly<Record<string, DisputeWords | undefined>>;
  /** What stands around the rules, such as headings, by key. */
  readonly phrases: Readonly<Record<string, string | undefined>>;
  /** How `findRules` reads a question. */
  readonly search: SearchWords;
}

/** A rule in one language. */
export interface RuleWords {
  /** Its heading. */
  readonly title: string;
  /** The rule itself. */
  readonly text: string;
  /** How players speak of it where the text has other words, with commas between. Only the search reads these. */
  readonly keywords?: string;
  /** The titles of its examples, in order, as plain text. */
  readonly examples?: readonly string[];
}

/** A dispute in one language. */
export interface DisputeWords {
  /** The question, as a player would put it. */
  readonly question: string;
  /** Its answer. */
  readonly answer: string;
}

/** What the search knows of a language. Case and accents make no difference in any of it. */
export interface SearchWords {
  /** The words that say nothing about which rule is meant, with spaces between. */
  readonly stopWords: string;
  /** Under a word of the rulebook, its irregular forms and players' other words for it, with spaces between. */
  readonly synonyms: Readonly<Record<string, string>>;
  /** Gives the forms of a word one stem. The word is in lower case, and has no accents. */
  stem(word: string): string;
}

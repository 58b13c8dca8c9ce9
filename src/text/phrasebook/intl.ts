import type { Noun } from './noun.js';

/** Making a formatter costs far more than using one, so each language keeps its own. */
function byTag<T>(make: (tag: string) => T): (tag: string) => T {
  const made = new Map<string, T>();
  return (tag) => made.get(tag) ?? made.set(tag, make(tag)).get(tag)!;
}

const conjunctions = byTag((tag: string) => new Intl.ListFormat(tag));
const disjunctions = byTag((tag: string) => new Intl.ListFormat(tag, { type: 'disjunction' }));
const plurals = byTag((tag: string) => new Intl.PluralRules(tag));

/** "a, b and c", as the language writes it. */
export function listIn(tag: string, items: readonly (string | Noun)[]): string {
  return conjunctions(tag).format(items.map(String));
}

/** "a, b or c", as the language writes it. */
export function choiceIn(tag: string, items: readonly (string | Noun)[]): string {
  return disjunctions(tag).format(items.map(String));
}

/** Whether a noun after `count` is singular: in French it is after 0, in English it is not. */
export function isSingularIn(tag: string, count: number): boolean {
  return plurals(tag).select(count) === 'one';
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** English "a" or "an" before a word, as its spelling suggests. */
export function withArticle(words: string): string {
  return `${/^[aeiou]/i.test(words) ? 'an' : 'a'} ${words}`;
}

/** A name as it is written within a sentence. One that somebody gave keeps its capitals. */
export function lower(noun: Noun): string {
  return noun.given ? `${noun}` : noun.name.toLowerCase();
}

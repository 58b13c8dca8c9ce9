// Fills in ICU messages.
import { IntlMessageFormat } from 'intl-messageformat';
import { memo } from '../model/collections.js';
import type { RulebookLanguage } from './language.js';
import { PHRASES, type PhraseKey } from './languages/en/phrases.js';

export type Values = Readonly<Record<string, string | number>>;

/** Making a formatter costs far more than using one, so each language keeps its own. */
const formattersOf = memo(({ tag }: RulebookLanguage) => {
  // This project's English has no comma before "and".
  const listTag = tag === 'en' ? 'en-GB' : tag;
  return {
    messages: new Map<string, IntlMessageFormat>(),
    number: new Intl.NumberFormat(tag),
    and: new Intl.ListFormat(listTag),
    or: new Intl.ListFormat(listTag, { type: 'disjunction' }),
  };
});

export function format(language: RulebookLanguage, message: string, values: Values): string {
  if (!message.includes('{')) return message;
  const { messages } = formattersOf(language);
  if (!messages.has(message))
    messages.set(message, new IntlMessageFormat(message, language.tag, undefined, { ignoreTag: true }));
  return String(messages.get(message)!.format(values));
}

export function phrase(language: RulebookLanguage, key: PhraseKey, values: Values = {}): string {
  return format(language, language.phrases[key] ?? PHRASES[key], values);
}

/** "a, b and c" or "a, b or c", with numbers in the language's digits. */
export function listOf(
  language: RulebookLanguage,
  items: readonly (string | number)[],
  joint: 'and' | 'or' = 'and',
): string {
  const formatters = formattersOf(language);
  return formatters[joint].format(
    items.map((item) => (typeof item === 'number' ? formatters.number.format(item) : item)),
  );
}

/** The part of a box's name that tells it from the others: "Hot Zone", without the series and the region. */
export function boxName(language: RulebookLanguage, id: string): string {
  return language.name(id).replace(/^.*[:：]\s*| [-–] .*$/g, '');
}

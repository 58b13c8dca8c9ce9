import { isRecord } from '../model/guards.js';
import { refuseArgument, requireKeys } from './speak/entry.js';
import { en } from './en.js';
import type { Language } from './language.js';
import { languageOf } from './speak/speak.js';
import { voiceOf } from './speak/voice.js';
import type { PartialPhrasebook, Phrasebook } from './phrasebook/phrasebook.js';

/** The options of `createLanguage`. */
export interface LanguageOptions {
  /** The language that says whatever the phrasebook leaves out. English by default. */
  readonly fallback?: Language;
}

function isTextList(value: unknown): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}

function isLanguageTag(tag: unknown): boolean {
  try {
    return typeof tag === 'string' && Intl.getCanonicalLocales(tag).length === 1;
  } catch {
    return false;
  }
}

/** Refuses an entry that is not of the same kind as the one that it replaces. */
function requireLike(model: unknown, value: unknown, path: string): void {
  if (Array.isArray(model)) {
    if (!isTextList(value)) refuseArgument(path, 'a list of strings', value);
  } else if (typeof value !== typeof model || value === '') refuseArgument(path, `a ${typeof model}`, value);
}

function mergedSection(section: string, base: object, part: unknown, ids: object): object {
  if (!isRecord(part)) refuseArgument(section, 'an object', part);
  const written = Object.entries(part).filter(([, words]) => words !== undefined);
  const merged: Record<string, unknown> = { ...base };
  for (const [key, words] of written) {
    const isAlias = section === 'aliases';
    if (!Object.hasOwn(isAlias ? ids : base, key)) refuseArgument(section, 'keys that the games have', key);
    requireLike(isAlias ? [] : merged[key], words, `${section}.${key}`);
    // The fallback's sentences may still use its own small words and spellings.
    merged[key] = Array.isArray(words) ? [...words, ...((merged[key] as string[] | undefined) ?? [])] : words;
  }
  return merged;
}

function merged(base: Phrasebook, part: PartialPhrasebook): Phrasebook {
  requireKeys(part, 'phrasebook', Object.keys(base));
  const { tag = base.tag, direction = base.direction, ...sections } = part;
  if (!isLanguageTag(tag)) refuseArgument('tag', 'a BCP 47 language tag, such as "pt-BR"', tag);
  if (direction !== 'ltr' && direction !== 'rtl') refuseArgument('direction', 'ltr or rtl', direction);
  const written = Object.entries(sections)
    .filter(([, entries]) => entries !== undefined)
    .map(([key, entries]) => [key, mergedSection(key, Reflect.get(base, key), entries, base.names)]);
  return { ...base, ...Object.fromEntries(written), tag, direction };
}

/**
 * A language from a phrasebook, which can be written a part at a time: the fallback says the rest, with the
 * phrasebook's names in its sentences. `parseMove` reads the new names and labels.
 *
 * @throws InvalidInputError for a key that no phrasebook has, an entry of the wrong kind, or a malformed `tag`.
 */
export function createLanguage(phrasebook: PartialPhrasebook, options: LanguageOptions = {}): Language {
  requireKeys(options, 'options', ['fallback']);
  const voice = voiceOf(options.fallback ?? en, 'fallback');
  const book = merged(voice.book, phrasebook);
  const names = new Map([...voice.names].filter(([id]) => !Object.hasOwn(phrasebook.names ?? {}, id)));
  return languageOf({ ...voice, book, names });
}

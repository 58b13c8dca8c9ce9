import { InvalidArgumentError, Option } from 'commander';
import { en, type Language } from 'pandemic-rules/text';
import { de } from 'pandemic-rules/text/de';
import { fa } from 'pandemic-rules/text/fa';
import { fr } from 'pandemic-rules/text/fr';
import { ja } from 'pandemic-rules/text/ja';
import { toId } from './values.js';

export const LANGUAGES = [en, de, fa, fr, ja];

/** What {@link languageOption} gives a command. */
export interface LanguageFlag {
  readonly lang: Language;
}

export function languageOption(): Option {
  const tags = LANGUAGES.map(({ tag }) => tag).join(', ');
  return new Option('--lang <tag>', `the language: ${tags}`).default(en, en.tag).argParser((text) => {
    const language = LANGUAGES.find(({ tag }) => tag === toId(text));
    if (!language) throw new InvalidArgumentError(`Expected one of ${tags}.`);
    return language;
  });
}

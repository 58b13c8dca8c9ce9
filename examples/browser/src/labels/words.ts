import { en as english, type Language } from 'pandemic-rules/text';
import { de as german } from 'pandemic-rules/text/de';
import { fa as persian } from 'pandemic-rules/text/fa';
import { fr as french } from 'pandemic-rules/text/fr';
import { ja as japanese } from 'pandemic-rules/text/ja';
import { createContext, use } from 'react';
import { de } from './de';
import { en, type Labels } from './en';
import { fa } from './fa';
import { fr } from './fr';
import { ja } from './ja';

/** All that is needed to speak one language: the library's words, the interface's labels, and formats. */
export interface Words {
  readonly language: Language;
  readonly labels: Labels;
  number(value: number): string;
  percent(share: number): string;
  list(items: readonly string[]): string;
}

function wordsOf(language: Language, labels: Labels): Words {
  const lists = new Intl.ListFormat(language.tag);
  return {
    language,
    labels,
    number: new Intl.NumberFormat(language.tag).format,
    percent: new Intl.NumberFormat(language.tag, { style: 'percent' }).format,
    list: (items) => lists.format(items),
  };
}

export const WORDS = {
  en: wordsOf(english, en),
  de: wordsOf(german, de),
  fr: wordsOf(french, fr),
  fa: wordsOf(persian, fa),
  ja: wordsOf(japanese, ja),
};

export type Tag = keyof typeof WORDS;
export const TAGS = Object.keys(WORDS) as Tag[];

/** The first of the browser's languages that the game speaks. */
export function browserTag(): Tag {
  return navigator.languages.flatMap((wish) => TAGS.filter((tag) => tag === wish.split('-')[0]))[0] ?? 'en';
}

export const WordsContext = createContext(WORDS.en);

export function useWords(): Words {
  return use(WordsContext);
}

import { expect } from 'vitest';

const LATIN = /\p{Script=Latin}/u;
const ISOLATED = /\u2068.*?\u2069/g;

/** Faults that would show in any text, and those of each script. */
const FLAWS = {
  all: /undefined|null|NaN|\[object|\$\{|^$|\S {2}| [,.]| $/,
  en: /\b1 (cube|card|action)s|\ba [aeiou]/,
  de: /\b1 (Karten|Aktionen)|\bvon dem\b/,
  fr: /[^\u00a0][:;!»]|«[^\u00a0]|(à|de) [Ll]e [A-Z]|\b(de|le|la) [AEIOUÉ]/,
  fa: /[0-9,;?\u064a\u0643]|،\u200f? (و|یا) |هیچ \S*[^ی ] /,
  ja: /[,.:()]|(?<!病原体)コマ(が|を)?\d+個(?!を、)/,
};

export function expectClean(language, texts) {
  const flawed = [...new Set(texts)]
    .map((text) => text.replace(ISOLATED, '…'))
    .filter((text) => FLAWS.all.test(text) || FLAWS[language.tag].test(text) || foreign(language, text));
  expect(flawed).toEqual([]);
}

function foreign({ tag }, text) {
  return ['fa', 'ja'].includes(tag)
    ? LATIN.test(text)
    : tag !== 'en' && /\b(the|card|cube from)\b/.test(text);
}

// Turns a player's question and the text of a rule into the same search terms.
import { memo } from '../../model/collections.js';
import type { RulebookLanguage } from '../language.js';

const CLAUSE_END = /[,.;:?!،؛؟、。]/;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

/** Letters that keyboards and habits put for one another. */
const SAME: Readonly<Record<string, string>> = {
  ß: 'ss',
  œ: 'oe',
  æ: 'ae',
  ي: 'ی',
  ى: 'ی',
  ك: 'ک',
  ة: 'ه',
  ە: 'ه',
  ـ: '',
};

/** One spelling for a word, whatever its accents and its digits. The voicing marks of kana stay. */
function fold(word: string): string {
  return word
    .normalize('NFD')
    .replace(/(?![\u3099\u309a])\p{M}/gu, '')
    .normalize('NFC')
    .replace(/\P{ASCII}/gu, (letter) => SAME[letter] ?? letter)
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/**
 * How a language makes terms of a text: the stems of its words, with one stem for all synonyms. Each two stems that
 * follow each other in a clause are a term too, so that "player deck" counts for more than its words apart.
 */
export const tokenizerOf = memo(({ tag, search }: RulebookLanguage): ((text: string) => string[]) => {
  const plain = (text: string): string => text.normalize('NFKC').toLowerCase();
  const spaced = (text: string): string[] => text.match(WORD) ?? [];
  let segmenter: Intl.Segmenter | undefined;

  function wordsOf(text: string): string[] {
    return spaced(text).flatMap((run) => {
      if (!UNSPACED.test(run)) return fold(run);
      segmenter ??= new Intl.Segmenter(tag, { granularity: 'word' });
      return Array.from(segmenter.segment(run), ({ segment }) => fold(segment));
    });
  }

  const listed = (words: string): string[] => spaced(plain(words)).map(fold);
  const stopWords = new Set(listed(search.stopWords));
  const synonyms = new Map(
    Object.entries(search.synonyms).flatMap(([word, others]) =>
      listed(others).map((other) => [search.stem(other), search.stem(fold(plain(word)))]),
    ),
  );

  return (text) =>
    plain(text)
      .split(CLAUSE_END)
      .flatMap((clause) => {
        const terms = wordsOf(clause)
          .filter((word) => !stopWords.has(word))
          .map((word) => search.stem(word))
          .filter(Boolean)
          .map((stem) => synonyms.get(stem) ?? stem);
        return [...terms, ...terms.slice(1).map((term, index) => `${terms[index]} ${term}`)];
      });
});

import removeAccents from 'remove-accents';

/** Accents and vowel signs. The voicing marks of kana are not among them: they tell Paris from Bali. */
const ACCENTS = /(?![\u3099\u309a])\p{M}/gu;
/** Japanese has no spaces, so each of its characters counts as a word. So does an emoji. */
const ALONE = '[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u30fc\\p{Extended_Pictographic}]';
const WORD = /* @__PURE__ */ new RegExp(`${ALONE}\\p{M}*|(?:(?!${ALONE})[\\p{L}\\p{N}\\p{M}])+`, 'gu');
const NO_WORD = /[^\p{L}\p{N}\p{M}\p{Extended_Pictographic}]/gu;
const NOT_ASCII = /[^\0-\x7f]/gu;
const HIRAGANA = /[\u3041-\u3096]/g;
const HIRAGANA_TO_KATAKANA = 0x60;
/** Arabic digits begin at U+0660 and Persian ones at U+06F0, so the last hex digit is the value. */
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Letters that keyboards give in more than one form, or that people type as punctuation or leave out. */
const SAME_LETTER: Readonly<Record<string, string>> = {
  '\u064a': '\u06cc', // Arabic yeh
  '\u0649': '\u06cc', // alef maksura
  '\u0643': '\u06a9', // Arabic kaf
  '\u0629': '\u0647', // teh marbuta
  '\u06d5': '\u0647', // what is left of heh with a yeh above
  '\u06be': '\u0647', // heh doachashmee
  '\u0640': '', // tatweel
  '\u30fc': '', // the long-vowel mark of katakana
  '\u02bc': '', // an apostrophe that counts as a letter
};

/** One word of a move: as it was typed, and as it is compared. */
export interface Word {
  readonly typed: string;
  readonly folded: string;
  /** Whether a space or a punctuation mark stands before it. */
  readonly apart: boolean;
}

function foldLetters(text: string): string {
  // Decomposing leaves letters such as ø, ł and æ whole.
  return removeAccents(text.normalize('NFKD').toLowerCase())
    .replace(ACCENTS, '')
    .replace(HIRAGANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(NOT_ASCII, (letter) => SAME_LETTER[letter] ?? letter.toUpperCase().toLowerCase());
}

/** The letters and digits of a text, in the form in which they are compared. */
export function fold(text: string): string {
  return foldLetters(text).replace(NO_WORD, '');
}

/** Splits text at every space and punctuation mark. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  let end = 0;
  for (const { 0: typed, index } of text.normalize('NFKC').matchAll(WORD)) {
    const folded = fold(typed);
    const apart = index > end;
    const last = words.at(-1);
    if (folded) words.push({ typed, folded, apart });
    else if (last && !apart) words[words.length - 1] = { ...last, typed: last.typed + typed };
    end = index + typed.length;
  }
  return words;
}

/** The folded words of a text, each after a space, so that a search in it finds only what begins a word. */
export function spaced(text: string): string {
  return ` ${wordsOf(text)
    .map(({ folded }) => folded)
    .join(' ')}`;
}

/** What all the ways of typing one name have in common. */
export function keyOf(text: string): string {
  return shortened(fold(text));
}

/** The key of some folded words, given one after the other. */
export function shortened(folded: string): string {
  return folded.replace(/^(saint|sankt)/, 'st');
}

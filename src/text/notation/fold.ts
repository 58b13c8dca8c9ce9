/** Accents and vowel signs. The voicing marks of kana are not among them: they tell Paris from Bali. */
const ACCENTS = /(?![\u3099\u309a])\p{M}/gu;
const WORD = /[\p{L}\p{N}\p{M}]+/gu;
const HIRAGANA = /[\u3041-\u3096]/g;
const HIRAGANA_TO_KATAKANA = 0x60;
/** Arabic digits begin at U+0660 and Persian ones at U+06F0, so the last hex digit is the value. */
const EASTERN_DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;

/** Letters that keyboards give in more than one form, or that people type as punctuation or leave out. */
const SAME_LETTER: Readonly<Record<string, string>> = {
  ß: 'ss',
  ı: 'i',
  œ: 'oe',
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
}

function foldLetters(word: string): string {
  const bare = word
    .normalize('NFKD')
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(HIRAGANA, (kana) => String.fromCharCode(kana.charCodeAt(0) + HIRAGANA_TO_KATAKANA))
    .replace(EASTERN_DIGITS, (digit) => String(digit.charCodeAt(0) % 16));
  return Array.from(bare, (letter) => SAME_LETTER[letter] ?? letter).join('');
}

/** Splits text at every space and punctuation mark. */
export function wordsOf(text: string): Word[] {
  return (text.normalize('NFKC').match(WORD) ?? [])
    .map((typed) => ({ typed, folded: foldLetters(typed) }))
    .filter((word) => word.folded !== '');
}

/** What all the ways of typing one name have in common. */
export function keyOf(words: readonly Word[]): string {
  return words
    .map((word) => word.folded)
    .join('')
    .replace(/^(saint|sankt)/, 'st');
}

import { keyOf, wordsOf, type Word } from './fold.js';

/** What a name stands for, and how it is properly spelt. */
interface Entry<T> {
  readonly value: T;
  readonly spelling: string;
}

/** The names of one kind of thing, by their keys. */
export type Lexicon<T> = ReadonlyMap<string, Entry<T>>;

/** A name at the start of some words, and how many of them it takes. */
export interface Match<T> {
  readonly value: T;
  readonly length: number;
}

const MOST_SUGGESTIONS = 3;
const UMLAUTS = /([aou])\u0308/gi;

/** Of two spellings with one key, the first is the one suggested. */
export function lexiconOf<T>(values: readonly T[], spellingsOf: (value: T) => readonly string[]): Lexicon<T> {
  const lexicon = new Map<string, Entry<T>>();
  for (const value of values) {
    for (const spelling of spellingsOf(value)) {
      for (const typed of [spelling, spelling.normalize('NFD').replace(UMLAUTS, '$1e')]) {
        const key = keyOf(wordsOf(typed));
        if (!lexicon.has(key)) lexicon.set(key, { value, spelling });
      }
    }
  }
  return lexicon;
}

function longestKey(lexicon: Lexicon<unknown>): number {
  return Math.max(0, ...Array.from(lexicon.keys(), (key) => key.length));
}

/** The key of the first word, of the first two, and so on, for as long as a name could be meant. */
function leadingKeys(lexicon: Lexicon<unknown>, words: readonly Word[]): string[] {
  return words.slice(0, longestKey(lexicon)).map((_, last) => keyOf(words.slice(0, last + 1)));
}

/** The longest name with which `words` begin. */
export function matchStart<T>(lexicon: Lexicon<T>, words: readonly Word[]): Match<T> | null {
  const entries = leadingKeys(lexicon, words).map((key) => lexicon.get(key));
  const last = entries.findLastIndex((entry) => entry !== undefined);
  const entry = entries[last];
  return entry ? { value: entry.value, length: last + 1 } : null;
}

/** The letters to add, drop, change or swap with a neighbor to turn one text into the other. */
function editDistance(from: string, to: string): number {
  let before: number[] = [];
  let above = Array.from({ length: to.length + 1 }, (_, column) => column);
  const at = (row: number[], column: number): number => row[column] ?? Infinity;
  for (let i = 0; i < from.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < to.length; j++) {
      const change = at(above, j) + (from[i] === to[j] ? 0 : 1);
      const swap = from[i] === to[j - 1] && from[i - 1] === to[j] ? at(before, j - 1) + 1 : Infinity;
      row.push(Math.min(change, swap, at(above, j + 1) + 1, at(row, j) + 1));
    }
    [before, above] = [above, row];
  }
  return at(above, to.length);
}

/** How far typed text is from a name's key: infinitely, if it is neither a slip nor a part of it. */
function remoteness(typed: string, key: string): number {
  if (typed.length > 1 && (key.startsWith(typed) || (typed.length > 3 && key.includes(typed)))) return 1;
  const allowed = Math.ceil(key.length / 3);
  const distance = Math.abs(typed.length - key.length) > allowed ? Infinity : editDistance(typed, key);
  return distance <= allowed && distance < key.length ? distance : Infinity;
}

/** The names that the start of `words` comes nearest to, and how many of the words were meant for one. */
export function nearest(
  lexicon: Lexicon<unknown>,
  words: readonly Word[],
): { spellings: string[]; length: number } {
  const guesses = leadingKeys(lexicon, words)
    .flatMap((typed, last) =>
      Array.from(lexicon, ([key, entry]) => ({ ...entry, length: last + 1, far: remoteness(typed, key) })),
    )
    .filter((guess) => guess.far < Infinity)
    .sort((a, b) => a.far - b.far || b.length - a.length);
  const [best] = guesses;
  const spellings = guesses
    .filter((guess) => guess.far === best?.far && guess.length === best.length)
    .filter((guess, index, all) => all.findIndex((other) => other.value === guess.value) === index)
    .map((guess) => guess.spelling);
  return { spellings: spellings.slice(0, MOST_SUGGESTIONS), length: best?.length ?? 1 };
}

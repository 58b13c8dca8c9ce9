import distance from 'leven';
import { distinct } from '../../model/collections.js';
import { MOST_SUGGESTIONS } from './error.js';
import { keyOf, shortened, type Word } from './fold.js';

/** What a name stands for, and how it is properly spelt. Only a custom board or `withNames` gives one several. */
export interface Entry<T> {
  readonly values: readonly T[];
  readonly spelling: string;
}

/** The names of one kind of thing, by their keys. */
export interface Lexicon<T> {
  readonly values: readonly T[];
  readonly entries: ReadonlyMap<string, Entry<T>>;
  /** The length of the longest key. */
  readonly longest: number;
}

/** A name at the start of some words, and how many of them it takes. */
export interface Match<T> extends Entry<T> {
  readonly length: number;
}

const UMLAUTS = /([aou])\u0308/gi;
/** A key is this much shorter than the words that it stands for, when they begin with "Saint". */
const SHORTENING = 3;

function keysOf(spelling: string): string[] {
  return [spelling, spelling.normalize('NFD').replace(UMLAUTS, '$1e')].map(keyOf).filter(Boolean);
}

/** A value's spellings, the most proper first. A key belongs to the values that have it in the first rank. */
export type Ranks = readonly (readonly string[])[];

export function lexiconOf<T>(values: readonly T[], ranksOf: (value: T) => Ranks): Lexicon<T> {
  const entries = new Map<string, Entry<T> & { rank: number }>();
  const spellings = values.flatMap((value) =>
    ranksOf(value).flatMap((all, rank) => all.map((spelling) => ({ value, spelling, rank }))),
  );
  for (const { value, spelling, rank } of spellings.sort((a, b) => a.rank - b.rank)) {
    for (const key of keysOf(spelling)) {
      const known = entries.get(key) ?? { values: [], spelling, rank };
      if (known.rank === rank) entries.set(key, { ...known, values: distinct([...known.values, value]) });
    }
  }
  return { values, entries, longest: Math.max(0, ...Array.from(entries.keys(), (key) => key.length)) };
}

/** The key of the first word, of the first two, and so on, for as long as a name could be meant. */
function leadingKeys(words: readonly Word[], longest: number): string[] {
  const keys: string[] = [];
  let folded = '';
  for (const word of words) {
    if (folded.length >= longest + SHORTENING) break;
    folded += word.folded;
    keys.push(shortened(folded));
  }
  return keys;
}

/** Every name with which `words` begin, the longest first. */
export function matchesAtStart<T>({ entries, longest }: Lexicon<T>, words: readonly Word[]): Match<T>[] {
  return leadingKeys(words, longest)
    .flatMap((key, last) => {
      const entry = entries.get(key);
      return entry ? { ...entry, length: last + 1 } : [];
    })
    .reverse();
}

/** The slips in each typed letter, if the text is meant for a key. A part of the key counts as one slip. */
function remoteness(typed: string, key: string): number {
  if (typed.length > 1 && (key.startsWith(typed) || (typed.length > 3 && key.includes(typed))))
    return 1 / typed.length;
  const slips = distance(typed, key);
  return slips <= Math.ceil(key.length / 3) && slips < key.length ? slips / typed.length : Infinity;
}

/** The names that the start of `words` comes nearest to, and how many of the words were meant for one. */
export function nearest(
  { entries, longest }: Lexicon<unknown>,
  words: readonly Word[],
): { spellings: string[]; length: number } {
  const guesses = leadingKeys(words, longest)
    .flatMap((typed, last) =>
      Array.from(entries, ([key, entry]) => ({ ...entry, length: last + 1, far: remoteness(typed, key) })),
    )
    .filter((guess) => guess.far < Infinity && guess.values.length === 1)
    .sort((a, b) => a.far - b.far || b.length - a.length);
  const [best] = guesses;
  const spellings = guesses
    .filter((guess) => guess.far === best?.far && guess.length === best.length)
    .filter((guess, index, all) => all.findIndex((other) => other.values[0] === guess.values[0]) === index)
    .map((guess) => guess.spelling);
  const unspaced = words.findIndex((word, index) => index > 0 && word.apart);
  const length = best?.length ?? (unspaced < 0 ? words.length : unspaced);
  return { spellings: spellings.slice(0, MOST_SUGGESTIONS), length };
}

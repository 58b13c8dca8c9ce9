import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

// The hash, the generator and the shuffle decide what a seed deals, so they are part of the save format.

export type Random = RandomGenerator;

/** A generator whose whole 128-bit state depends on the whole seed, so that small seeds deal fairly. */
export function seededRandom(seed: string | number): Random {
  const text = typeof seed === 'number' ? String(seed) : seed.normalize();
  let [a, b, c, d] = [1, 2, 3, 4];
  // Two more rounds than characters carry the last one into every word.
  for (let index = 0; index < text.length + 2; index++) {
    a = mix(a + d + (index < text.length ? text.charCodeAt(index) : -1));
    b = mix(b + a);
    c = mix(c + b);
    d = mix(d + c);
  }
  return resumeRandom([a, b, c, d]);
}

export function resumeRandom(state: readonly number[]): Random {
  return xoroshiro128plusFromState(state);
}

/** MurmurHash3's finalizer: a bijection on 32 bits in which every bit affects every other. */
function mix(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A whole number from 0 to `count - 1`. */
export function randomIndex(random: Random, count: number): number {
  return uniformInt(random, 0, count - 1);
}

/** Shuffles one more card into the shuffled part of `pile` that begins at `start` (Fisher-Yates, inside out). */
export function shuffleIn<T>(random: Random, pile: T[], card: T, start: number): void {
  const top = pile.push(card) - 1;
  swap(pile, top, start + randomIndex(random, top - start + 1));
}

/** A copy of `pile` with `cards` shuffled on top of it. */
export function shuffleOnto<T>(random: Random, pile: readonly T[], cards: readonly T[]): T[] {
  const start = pile.length;
  const all = [...pile, ...cards];
  for (let top = start; top < all.length; top++) swap(all, top, start + randomIndex(random, top - start + 1));
  return all;
}

export function shuffled<T>(random: Random, cards: readonly T[]): T[] {
  return shuffleOnto(random, [], cards);
}

function swap(pile: unknown[], a: number, b: number): void {
  const card = pile[a];
  pile[a] = pile[b];
  pile[b] = card;
}

// Cards that enter or leave the player deck because of a correction.
import { sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';

/** What a pile counts apart, such as its epidemics; or null, for its other cards. */
export type PileCount = Exclude<keyof PlayerPile, 'size'> | null;

export function countIn({ size, ...apart }: PlayerPile, count: PileCount): number {
  return count ? (apart[count] ?? 0) : size - sum(Object.values(apart));
}

/** A pile with `gain` more cards of a kind. */
export function grown(pile: PlayerPile, count: PileCount, gain: number): PlayerPile {
  return { ...pile, size: pile.size + gain, ...(count && { [count]: countIn(pile, count) + gain }) };
}

/** Puts cards into the top pile or, if `gain` is negative, takes them from the highest piles that have any. */
export function withCards(given: readonly PlayerPile[], count: PileCount, gain: number): PlayerPile[] {
  const piles = given.length > 0 ? [...given] : [{ size: 0, epidemics: 0, crises: 0 }];
  for (let index = piles.length - 1, left = gain; index >= 0 && left !== 0; index--) {
    const step = Math.max(left, -countIn(piles[index]!, count));
    piles[index] = grown(piles[index]!, count, step);
    left -= step;
  }
  return piles.filter(({ size }) => size > 0);
}

// Cards that enter or leave the player deck because of a correction.
import { sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyPlayerCard } from '../../model/wide.js';
import { hiddenPiles, pileOf } from '../../rules/decks/player-deck.js';
import type { Rules } from '../../rules/game.js';
import type { AnyPosition } from '../../setup/position.js';

/** What a pile counts apart, such as its epidemics; or null, for its other cards. */
export type PileCount = Exclude<keyof PlayerPile, 'size'> | null;

export function pileCountOf(rules: Rules, card: string): PileCount {
  const { size, ...apart } = pileOf(rules, [card as AnyPlayerCard]);
  return (Object.entries(apart).find(([, held]) => held > 0)?.[0] ?? null) as PileCount;
}

export function countIn({ size, ...apart }: PlayerPile, count: PileCount): number {
  return count ? (apart[count] ?? 0) : size - sum(Object.values(apart));
}

/** A pile with `gain` more cards of a kind. */
export function grown(pile: PlayerPile, count: PileCount, gain: number): PlayerPile {
  return { ...pile, size: pile.size + gain, ...(count && { [count]: countIn(pile, count) + gain }) };
}

/**
 * Puts cards into the top pile or, if `gain` is negative, takes them from the highest piles that have any. Cards
 * that the table has seen stay on top.
 */
export function withDeckCards(
  rules: Rules,
  position: AnyPosition,
  count: PileCount,
  gain: number,
): AnyPosition {
  const { playerPiles = [], knownPlayerCards } = position;
  const hidden = hiddenPiles({ playerPiles, knownPlayerCards });
  const piles = hidden.length > 0 ? [...hidden] : [pileOf(rules, [])];
  for (let index = piles.length - 1, left = gain; index >= 0 && left !== 0; index--) {
    const step = Math.max(left, -countIn(piles[index]!, count));
    piles[index] = grown(piles[index]!, count, step);
    left -= step;
  }
  return {
    ...position,
    playerPiles: [...piles.filter(({ size }) => size > 0), ...playerPiles.slice(hidden.length)],
  };
}

// The player deck as the table knows it: a stack of piles.
import { isPiledCrisis, isEpidemic } from '../../model/cards.js';
import { sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyPlayerCard } from '../../model/wide.js';
import type { Play } from '../game.js';

/** How many city and event cards a pile holds, together with any mutation events among them. */
export function handCardsIn(pile: PlayerPile): number {
  return pile.size - pile.epidemics - pile.crises;
}

export function deckSize(piles: readonly PlayerPile[]): number {
  return sum(piles.map((pile) => pile.size));
}

/** What the table knows of a pile with these cards. */
export function pileOf(cards: readonly AnyPlayerCard[]): PlayerPile {
  return {
    size: cards.length,
    epidemics: cards.filter(isEpidemic).length,
    crises: cards.filter(isPiledCrisis).length,
  };
}

/** Takes the top card of a deck that has one. */
export function takePlayerCard(play: Play): AnyPlayerCard {
  const card = play.chance.playerCard(play, play.table.turn.player);
  countOut(play.table.playerPiles, card);
  return card;
}

/** Counts a card out of the top pile. */
export function countOut(piles: PlayerPile[], card: AnyPlayerCard): void {
  const { size, epidemics, crises } = piles.pop()!;
  if (size === 1) return;
  piles.push({
    size: size - 1,
    epidemics: epidemics - Number(isEpidemic(card)),
    crises: crises - Number(isPiledCrisis(card)),
  });
}

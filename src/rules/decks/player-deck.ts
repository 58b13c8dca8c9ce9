// The player deck as the table knows it: a stack of piles.
import { isPiledCrisis, isEpidemic } from '../../model/cards.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyPlayerCard } from '../../model/wide.js';
import type { EditableTable, Play } from '../game.js';

/** How many city and event cards a pile holds, together with any mutation events among them. */
export function handCardsIn(pile: PlayerPile): number {
  return pile.size - pile.epidemics - pile.crises;
}

export function deckSize(piles: readonly PlayerPile[]): number {
  return piles.reduce((total, pile) => total + pile.size, 0);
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
export function countOut(piles: EditableTable['playerPiles'], card: AnyPlayerCard): void {
  const pile = piles.at(-1)!;
  if (isEpidemic(card)) pile.epidemics--;
  else if (isPiledCrisis(card)) pile.crises--;
  if (--pile.size === 0) piles.pop();
}

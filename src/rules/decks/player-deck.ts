import { sum } from '../../model/collections.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyCrisis, AnyHandCard, AnyPlayerCard } from '../../model/wide.js';
import { isCrisis } from '../../games/lookup.js';
import { editable } from '../drafts.js';
import type { Play } from '../play.js';
import { shuffleIn, type Random } from '../random.js';

/** How many city and event cards a pile holds. */
export function handCardsIn(pile: PlayerPile): number {
  return pile.size - pile.epidemics - pile.crises;
}

export function deckSize(piles: readonly PlayerPile[]): number {
  return sum(piles.map((pile) => pile.size));
}

/** Stacks the piles from the front of `cards` and `crises`, which must be shuffled and suffice. */
export function dealPlayerDeck(
  random: Random,
  piles: readonly PlayerPile[],
  cards: readonly AnyHandCard[],
  crises: readonly AnyCrisis[],
): AnyPlayerCard[] {
  const deck: AnyPlayerCard[] = [];
  let cardsUsed = 0;
  let crisesUsed = 0;
  for (const pile of [...piles]) {
    const start = deck.length;
    for (const card of cards.slice(cardsUsed, (cardsUsed += handCardsIn(pile)))) deck.push(card);
    for (let count = 0; count < pile.epidemics; count++) shuffleIn(random, deck, 'epidemic', start);
    for (const crisis of crises.slice(crisesUsed, (crisesUsed += pile.crises)))
      shuffleIn(random, deck, crisis, start);
  }
  return deck;
}

/** Takes the top card of a deck that has one, and counts it out of its pile. */
export function takePlayerCard({ table, secret }: Play): AnyPlayerCard {
  const card = (secret.playerDeck = editable(secret.playerDeck)).pop()!;
  const piles = table.playerPiles;
  const pile = piles[piles.length - 1]!;
  if (card === 'epidemic') pile.epidemics--;
  else if (isCrisis(card)) pile.crises--;
  if (--pile.size === 0) piles.pop();
  return card;
}

/** What the table knows of a pile with these cards. */
export function pileOf(cards: readonly AnyPlayerCard[]): PlayerPile {
  return {
    size: cards.length,
    epidemics: cards.filter((card) => card === 'epidemic').length,
    crises: cards.filter(isCrisis).length,
  };
}

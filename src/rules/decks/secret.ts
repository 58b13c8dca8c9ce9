// The secret order of both decks: how it is dealt, and how it answers the rules.
// The order of the shuffles is part of what a seed deals.
import { isEvent } from '../../model/cards.js';
import { difference } from '../../model/collections.js';
import type { AnyColor, AnyInfectionCard, AnyPlayerCard, AnySecret } from '../../model/wide.js';
import type { Chance, DeckEnd } from '../chance.js';
import type { Game } from '../game.js';
import { randomIndex, resumeRandom, shuffled, shuffleIn, shuffleOnto, type Random } from '../random.js';
import { countOut, handCardsIn } from './player-deck.js';
import { unseenCrises, unseenStrainCards } from './unseen.js';

/** Chance as a secret decides it. The secret is replaced and never edited, so any number of games can share one. */
export class SeededChance implements Chance {
  constructor(public secret: AnySecret) {}

  playerCard(): AnyPlayerCard {
    const playerDeck = [...this.secret.playerDeck];
    this.replace({ playerDeck });
    return playerDeck.pop()!;
  }

  infectionCard(_game: Game, from: DeckEnd): AnyInfectionCard {
    const infectionDeck = [...this.secret.infectionDeck];
    this.replace({ infectionDeck });
    return from === 'top' ? infectionDeck.pop()! : infectionDeck.shift()!;
  }

  putOnTop(order: readonly AnyInfectionCard[]): void {
    const below = this.secret.infectionDeck.filter((card) => !order.includes(card));
    this.replace({ infectionDeck: [...below, ...[...order].reverse()] });
  }

  shuffleOnTop(cards: readonly AnyInfectionCard[]): void {
    const random = resumeRandom(this.secret.rng);
    const infectionDeck = shuffleOnto(random, this.secret.infectionDeck, cards);
    this.replace({ rng: random.getState(), infectionDeck });
  }

  breakTie(colors: readonly AnyColor[]): AnyColor {
    const random = resumeRandom(this.secret.rng);
    const color = colors[randomIndex(random, colors.length)]!;
    this.replace({ rng: random.getState() });
    return color;
  }

  private replace(parts: Partial<AnySecret>): void {
    const {
      rng = this.secret.rng,
      playerDeck = this.secret.playerDeck,
      infectionDeck = this.secret.infectionDeck,
    } = parts;
    this.secret = { rng, playerDeck, infectionDeck };
  }
}

/** A deck in which each layer is shuffled on its own. */
export function dealInfectionDeck(
  random: Random,
  layers: readonly (readonly AnyInfectionCard[])[],
): AnyInfectionCard[] {
  return layers.reduce<AnyInfectionCard[]>((deck, layer) => shuffleOnto(random, deck, layer), []);
}

/** Shuffles `count` of the cards. Those that do not fit are events, which stay out unseen. */
export function pickAndShuffle<C extends AnyPlayerCard>(
  random: Random,
  cards: readonly C[],
  count: number,
): C[] {
  const out = count < cards.length ? shuffled(random, cards.filter(isEvent)).slice(count - cards.length) : [];
  return shuffled(random, difference(cards, out));
}

/**
 * Stacks the table's piles from `cards`, which must be shuffled, and from the unseen crises and strain cards.
 * It leaves room for `top`, the first cards to be drawn, which the caller puts on.
 */
export function dealPlayerDeck(
  random: Random,
  game: Game,
  cards: readonly AnyPlayerCard[],
  top: readonly AnyPlayerCard[] = [],
): AnyPlayerCard[] {
  const { table } = game;
  const rest = [...cards];
  const crises = shuffled(random, difference(unseenCrises(table), top));
  const epidemics = shuffled(random, difference(unseenStrainCards(game), top));
  const piles = [...table.playerPiles];
  for (const card of top) countOut(piles, card);
  const deck: AnyPlayerCard[] = [];
  for (const pile of piles) {
    const start = deck.length;
    deck.push(...rest.splice(0, handCardsIn(pile)));
    for (let count = 0; count < pile.epidemics; count++)
      shuffleIn(random, deck, epidemics.pop() ?? 'epidemic', start);
    for (const crisis of crises.splice(0, pile.crises)) shuffleIn(random, deck, crisis, start);
  }
  return deck;
}

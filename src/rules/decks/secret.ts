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

type EditableSecret = { -readonly [K in keyof AnySecret]: AnySecret[K][number][] };

/** Chance as a secret decides it. The secret is copied when it is first needed, so games can share one till then. */
export class SeededChance implements Chance {
  private copy: EditableSecret | undefined = undefined;

  constructor(private shared: AnySecret) {}

  /** The secret as it is now. Later draws leave it alone. */
  get secret(): AnySecret {
    if (this.copy) this.secret = this.copy;
    return this.shared;
  }

  set secret(secret: AnySecret) {
    this.shared = secret;
    this.copy = undefined;
  }

  playerCard(): AnyPlayerCard {
    return this.edit().playerDeck.pop()!;
  }

  infectionCard(_game: Game, from: DeckEnd): AnyInfectionCard {
    const { infectionDeck } = this.edit();
    return from === 'top' ? infectionDeck.pop()! : infectionDeck.shift()!;
  }

  putOnTop(order: readonly AnyInfectionCard[]): void {
    const secret = this.edit();
    secret.infectionDeck = [
      ...secret.infectionDeck.filter((card) => !order.includes(card)),
      ...[...order].reverse(),
    ];
  }

  shuffleOnTop(cards: readonly AnyInfectionCard[]): void {
    const secret = this.edit();
    secret.infectionDeck = this.roll((random) => shuffleOnto(random, secret.infectionDeck, cards));
  }

  breakTie(colors: readonly AnyColor[]): AnyColor {
    return colors[this.roll((random) => randomIndex(random, colors.length))]!;
  }

  private roll<T>(use: (random: Random) => T): T {
    const secret = this.edit();
    const random = resumeRandom(secret.rng);
    const result = use(random);
    secret.rng = [...random.getState()];
    return result;
  }

  private edit(): EditableSecret {
    const { rng, playerDeck, infectionDeck } = this.shared;
    return (this.copy ??= { rng: [...rng], playerDeck: [...playerDeck], infectionDeck: [...infectionDeck] });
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
  const piles = table.playerPiles.map((pile) => ({ ...pile }));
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

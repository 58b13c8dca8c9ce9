// The secret order of the decks: how it is dealt, and how it answers the rules.
// The order of the shuffles is part of what a seed deals.
import type { SequenceCard } from '../../model/boxes/lab.js';
import { difference, remove } from '../../model/collections.js';
import type { AnyColor, AnyInfectionCard, AnyPlayerCard, AnySecret } from '../../model/wide.js';
import type { Chance, DeckEnd } from '../chance.js';
import type { Game, Rules } from '../game.js';
import type { SideDeck } from '../hooks.js';
import { randomIndex, resumeRandom, shuffled, shuffleIn, shuffleOnto, type Random } from '../random.js';
import { countOut, handCardsIn, hiddenPiles, knownCards } from './player-deck.js';
import { unseenBonusCards, unseenCrises, unseenStrainCards } from './unseen.js';

type EditableSecret = { -readonly [K in keyof AnySecret]: NonNullable<AnySecret[K]>[number][] };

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

  peekPlayerCard({ table }: Game): AnyPlayerCard {
    return this.edit().playerDeck.at(-1 - knownCards(table).length)!;
  }

  reorderPlayerCards(order: readonly AnyPlayerCard[]): void {
    this.edit().playerDeck.splice(-order.length, order.length, ...[...order].reverse());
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

  takeSeen(card: AnyInfectionCard): void {
    remove(this.edit().infectionDeck, card);
  }

  shuffleOnTop(cards: readonly AnyInfectionCard[]): void {
    const secret = this.edit();
    secret.infectionDeck = this.roll((random) => shuffleOnto(random, secret.infectionDeck, cards));
  }

  sideCard(_game: Game, { secretKey }: SideDeck): SequenceCard {
    return this.edit()[secretKey]!.pop()!;
  }

  shuffleSideDeck({ table }: Game, deck: SideDeck): void {
    this.edit()[deck.secretKey] = this.roll((random) => shuffled(random, deck.cards(table)));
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
    if (this.copy) return this.copy;
    const { rng, playerDeck, infectionDeck, sequenceDeck } = this.shared;
    this.copy = { rng: [...rng], playerDeck: [...playerDeck], infectionDeck: [...infectionDeck] };
    if (sequenceDeck) this.copy.sequenceDeck = [...sequenceDeck];
    return this.copy;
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
  rules: Rules,
  cards: readonly C[],
  count: number,
): C[] {
  const out =
    count < cards.length ? shuffled(random, cards.filter(rules.isEvent)).slice(count - cards.length) : [];
  return shuffled(random, difference(cards, out));
}

/**
 * Stacks the table's piles from `cards`, which must be shuffled, and from the other cards that are unseen or known.
 * `next` are the first cards to be drawn below the known ones.
 */
export function dealPlayerDeck(
  random: Random,
  game: Game,
  cards: readonly AnyPlayerCard[],
  next: readonly AnyPlayerCard[] = [],
): AnyPlayerCard[] {
  const { table, rules } = game;
  const rest = [...cards];
  const crises = shuffled(random, difference(unseenCrises(game), next)).filter(rules.isPiledCrisis);
  const epidemics = shuffled(random, difference(unseenStrainCards(game), next));
  const bonus = shuffled(random, difference(unseenBonusCards(game), next));
  const piles = Array.from(hiddenPiles(table), (pile) => ({ ...pile }));
  for (const card of next) countOut(rules, piles, card);
  const deck: AnyPlayerCard[] = [];
  for (const pile of piles) {
    const start = deck.length;
    deck.push(...rest.splice(0, handCardsIn(pile)));
    for (let count = 0; count < pile.epidemics; count++)
      shuffleIn(random, deck, epidemics.pop() ?? 'epidemic', start);
    for (const card of [...crises.splice(0, pile.crises), ...bonus.splice(0, pile.bonus ?? 0)])
      shuffleIn(random, deck, card, start);
  }
  return [...deck, ...[...knownCards(table), ...next].reverse()];
}

/** The secret order of each side deck. `nextOf` gives any cards that must be drawn first. */
export function dealSideDecks(
  random: Random,
  { table, rules }: Game,
  nextOf: (deck: SideDeck) => readonly SequenceCard[] = () => [],
): Pick<AnySecret, SideDeck['secretKey']> {
  const orderOf = (deck: SideDeck): SequenceCard[] => [
    ...shuffled(random, difference(deck.cards(table), nextOf(deck))),
    ...[...nextOf(deck)].reverse(),
  ];
  return Object.fromEntries(rules.hooks.deck.map((deck) => [deck.secretKey, orderOf(deck)]));
}

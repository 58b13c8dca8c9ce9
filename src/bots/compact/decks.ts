import type { PlayerPile } from '../../model/state.js';
import { type Chance, Pick } from './chance.js';
import {
  bitIn,
  countOf,
  countOfBoth,
  EventCard,
  firstCard,
  Missing,
  nthOfBoth,
  Size,
  suitIn,
  ThreatCard,
  wordsOf,
} from './numbers.js';

/** Where each set of cards starts in `sets`. The layers of the infection deck come last, the bottom one first. */
const enum At {
  Unseen = 0,
  Discard = 3,
  Layers = 6,
}

export const NO_CARDS: readonly number[] = [];

/** What the table knows of the two decks, and how far this turn's cards are resolved. Copies share the read-only lists. */
export class Decks {
  /** The player deck's cards but for epidemics and crises, the infection discard, and the layers. */
  sets: number[];
  /** The crises and the strain cards that may be in the player deck, in ascending order. */
  unseenCrises = NO_CARDS;
  unseenStrains = NO_CARDS;
  /** How many of the unseen events were left out of the deck. */
  eventsLeftOut = 0;
  /** The cards in the player deck, and those of them that are neither epidemics nor crises. */
  size = 0;
  ordinaryCards = 0;
  /** The piles that it began with, how many of them lie under the top one, and what is left of that. */
  private readonly firstPiles: readonly PlayerPile[];
  private lowerPiles = 0;
  private pileSize = 0;
  private pileEpidemics = 0;
  private pileCrises = 0;
  turnNumber = 1;
  epidemics = 0;
  crisis: number = Missing.None;
  pending = NO_CARDS;
  infectSteps = 1;
  /** For the Infect Cities step in progress: the cards revealed, the cards due, and whether Rate Effect added one. */
  infected = 0;
  stepSize = 0;
  stepExtended = false;
  /** The places that broke out in this turn. */
  brokeOut: number[] = [];
  /** How many cards an open Forecast shows, which are the top layers, and who played it. */
  forecast = 0;
  forecaster = 0;

  constructor(sets: number[], piles: readonly PlayerPile[]) {
    this.sets = sets;
    this.firstPiles = piles;
  }

  /** Every list is a stack, whose last element is the top. */
  static of(
    unseen: readonly number[],
    piles: readonly PlayerPile[],
    discard: readonly number[],
    layers: readonly (readonly number[])[],
  ): Decks {
    // V8 reads an array that was filled by `push` faster than one from `flatMap`.
    const sets: number[] = [];
    for (const cards of [unseen, discard, ...layers]) sets.push(...wordsOf(cards));
    const decks = new Decks(sets, piles);
    decks.size = piles.reduce((cards, { size }) => cards + size, 0);
    const threats = piles.reduce((cards, { epidemics, crises }) => cards + epidemics + crises, 0);
    decks.ordinaryCards = decks.size - threats;
    decks.eventsLeftOut = unseen.length - decks.ordinaryCards;
    decks.lowerPiles = piles.length;
    decks.uncoverPile();
    return decks;
  }

  clone(): Decks {
    const copy = new Decks(this.sets.slice(), this.firstPiles);
    copy.lowerPiles = this.lowerPiles;
    copy.unseenCrises = this.unseenCrises;
    copy.unseenStrains = this.unseenStrains;
    copy.eventsLeftOut = this.eventsLeftOut;
    copy.size = this.size;
    copy.ordinaryCards = this.ordinaryCards;
    copy.pileSize = this.pileSize;
    copy.pileEpidemics = this.pileEpidemics;
    copy.pileCrises = this.pileCrises;
    copy.turnNumber = this.turnNumber;
    copy.epidemics = this.epidemics;
    copy.crisis = this.crisis;
    copy.pending = this.pending;
    copy.infectSteps = this.infectSteps;
    copy.infected = this.infected;
    copy.stepSize = this.stepSize;
    copy.stepExtended = this.stepExtended;
    if (this.brokeOut.length > 0) copy.brokeOut = this.brokeOut.slice();
    copy.forecast = this.forecast;
    copy.forecaster = this.forecaster;
    return copy;
  }

  piles(): PlayerPile[] {
    const top = { size: this.pileSize, epidemics: this.pileEpidemics, crises: this.pileCrises };
    return top.size > 0 ? [...this.firstPiles.slice(0, this.lowerPiles), top] : [];
  }

  /** The mask of a suit's cards that nobody has seen. */
  unseen(suit: number): number {
    return suitIn(this.sets[At.Unseen + (suit >> 1)]!, suit);
  }

  discard(): number[] {
    return this.cardsAt(At.Discard);
  }

  /** One word of the infection discard. */
  discardWord(word: number): number {
    return this.sets[At.Discard + word]!;
  }

  layerCount(): number {
    return (this.sets.length - At.Layers) / Size.Words;
  }

  /** The cards of a layer, which count from the bottom. */
  layer(index: number): number[] {
    return this.cardsAt(At.Layers + index * Size.Words);
  }

  layers(): number[][] {
    const layers = [];
    for (let at = At.Layers; at < this.sets.length; at += Size.Words) layers.push(this.cardsAt(at));
    return layers;
  }

  /** The cards of an open Forecast, in drawing order. */
  forecastCards(): number[] {
    const cards = [];
    for (let depth = 1; depth <= this.forecast; depth++)
      cards.push(this.layer(this.layerCount() - depth)[0]!);
    return cards;
  }

  drawPlayerCard(chance: Chance): number {
    const threats = this.pileEpidemics + this.pileCrises;
    const place = chance.placeInPile(this.pileSize, threats);
    const card = place < threats ? this.takeThreat(place, chance) : this.takeOrdinaryCard(chance);
    this.size--;
    if (--this.pileSize === 0) this.uncoverPile();
    return card;
  }

  /** Moves the top or the bottom infection card to the discard and returns it, if any is left in the game. */
  reveal(end: Pick.TopCard | Pick.BottomCard, chance: Chance): number {
    if (this.sets.length === At.Layers) this.intensify();
    if (this.sets.length === At.Layers) return Missing.None;
    const card = this.takeInfectionCard(end, chance);
    this.sets[At.Discard + (card >> 5)]! |= 1 << card;
    return card;
  }

  /** Whether any infection card that is left in the game names a city. */
  hasCityCards(): boolean {
    return this.sets.some((word, at) => at >= At.Discard && at % Size.Words < 2 && word !== 0);
  }

  intensify(): void {
    const { sets } = this;
    if (this.sizeAt(At.Discard) === 0) return;
    for (let at = At.Discard; at < At.Layers; at++) {
      sets.push(sets[at]!);
      sets[at] = 0;
    }
  }

  noteOutbreak(place: number): void {
    if (this.brokeOut.length === 0) this.brokeOut = [place];
    else if (!this.brokeOut.includes(place)) this.brokeOut.push(place);
  }

  removeFromDiscard(city: number): void {
    this.sets[At.Discard + (city >> 5)]! &= ~(1 << city);
  }

  /** Lifts up to `count` cards off the top of the infection deck, in drawing order. */
  lift(count: number, chance: Chance): number[] {
    const cards = [];
    while (cards.length < count && this.sets.length > At.Layers)
      cards.push(this.takeInfectionCard(Pick.TopCard, chance));
    return cards;
  }

  /** Puts known cards on top, each as a layer of its own, so that the first is drawn first. */
  stack(cards: readonly number[]): void {
    for (let index = cards.length - 1; index >= 0; index--)
      for (let word = 0; word < Size.Words; word++) this.sets.push(bitIn(word, cards[index]!));
  }

  /** Closes a Forecast, with its cards in this order. */
  arrange(cards: readonly number[]): void {
    this.sets.length -= cards.length * Size.Words;
    this.stack(cards);
    this.forecast = this.forecaster = 0;
  }

  private uncoverPile(): void {
    if (this.lowerPiles === 0) return;
    const top = this.firstPiles[--this.lowerPiles]!;
    this.pileSize = top.size;
    this.pileEpidemics = top.epidemics;
    this.pileCrises = top.crises;
  }

  private takeThreat(place: number, chance: Chance): number {
    const isEpidemic = place < this.pileEpidemics;
    const cards = isEpidemic ? this.unseenStrains : this.unseenCrises;
    if (isEpidemic) this.pileEpidemics--;
    else this.pileCrises--;
    if (cards.length === 0) return ThreatCard.Epidemic;
    const card = cards[chance.pick(Pick.Identity, cards.length)]!;
    if (isEpidemic) this.unseenStrains = without(cards, card);
    else this.unseenCrises = without(cards, card);
    return card;
  }

  private takeOrdinaryCard(chance: Chance): number {
    let index = chance.pick(Pick.PlayerCard, this.ordinaryCards--);
    if (this.eventsLeftOut > 0) index = this.indexAmongUnseen(index, chance);
    return this.takeAt(At.Unseen, index);
  }

  /** An event in the deck is any of the unseen ones, and the cards after the events come that much later. */
  private indexAmongUnseen(index: number, chance: Chance): number {
    const cities = countOfBoth(this.sets[At.Unseen]!, this.sets[At.Unseen + 1]!);
    const events = countOf(this.unseen(EventCard.Suit));
    if (index < cities) return index;
    const isEvent = index < cities + events - this.eventsLeftOut;
    return isEvent ? cities + chance.pick(Pick.Identity, events) : index + this.eventsLeftOut;
  }

  private takeInfectionCard(end: Pick, chance: Chance): number {
    const at = end === Pick.TopCard ? this.sets.length - Size.Words : At.Layers;
    const size = this.sizeAt(at);
    const card = this.takeAt(at, chance.pick(end, size));
    if (size === 1) this.dropLayer(at);
    return card;
  }

  private dropLayer(start: number): void {
    const { sets } = this;
    for (let at = start + Size.Words; at < sets.length; at++) sets[at - Size.Words] = sets[at]!;
    for (let word = 0; word < Size.Words; word++) sets.pop();
  }

  private sizeAt(at: number): number {
    const { sets } = this;
    return countOfBoth(sets[at]!, sets[at + 1]!) + (sets[at + 2] === 0 ? 0 : countOf(sets[at + 2]!));
  }

  private cardsAt(at: number): number[] {
    const { sets } = this;
    const cards = [];
    for (let word = 0; word < Size.Words; word++)
      for (let rest = sets[at + word]!; rest; rest &= rest - 1) cards.push(firstCard(2 * word, rest));
    return cards;
  }

  /** Takes a card out of a set, by its place in ascending order. */
  private takeAt(at: number, index: number): number {
    const { sets } = this;
    const cities = sets[at + 2] === 0 ? Size.Cities : countOfBoth(sets[at]!, sets[at + 1]!);
    const card =
      index < cities
        ? nthOfBoth(sets[at]!, sets[at + 1]!, index)
        : Size.Cities + nthOfBoth(sets[at + 2]!, 0, index - cities);
    sets[at + (card >> 5)]! &= ~(1 << card);
    return card;
  }
}

/** A list less one copy of a card. */
export function without(cards: readonly number[], card: number): readonly number[] {
  if (cards.length === 1 && cards[0] === card) return NO_CARDS;
  const place = cards.indexOf(card);
  return cards.filter((_, index) => index !== place);
}

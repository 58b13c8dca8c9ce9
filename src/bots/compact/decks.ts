import type { PlayerPile } from '../../model/state.js';
import { ascending, Missing, ThreatCard } from './numbers.js';

/** What the table knows of the two decks, and how far this turn's cards are resolved. */
export interface Decks {
  /** The city and event cards in the player deck, in ascending order. */
  unseen: number[];
  /** The crises that may be in the player deck. */
  unseenCrises: number[];
  piles: PlayerPile[];
  /** The infection deck, bottom layer first. Each layer is in ascending order. */
  layers: number[][];
  discard: number[];
  epidemics: number;
  crisis: number;
  pending: number[];
  infectSteps: number;
  infected: number;
  /** The outbreaks of this turn, each as its city times four plus its color. */
  brokeOut: number[];
  /** How many cards an open Forecast shows: they are the top layers. */
  forecast: number;
}

/** Decides what the table cannot know. The model has no hidden order: a card is picked as it is drawn. */
export interface Chance {
  /** The top card of the player deck. */
  playerCard(decks: Decks): number;
  /** The top card of a layer of the infection deck. */
  topCard(layer: readonly number[]): number;
  /** The bottom card of a layer. */
  bottomCard(layer: readonly number[]): number;
}

export function cloneDecks(decks: Decks): Decks {
  return {
    ...decks,
    unseen: decks.unseen.slice(),
    unseenCrises: decks.unseenCrises.slice(),
    piles: decks.piles.slice(),
    layers: decks.layers.map((layer) => layer.slice()),
    discard: decks.discard.slice(),
    pending: decks.pending.slice(),
    brokeOut: decks.brokeOut.slice(),
  };
}

export function playerDeckSize(decks: Decks): number {
  return decks.piles.reduce((total, pile) => total + pile.size, 0);
}

export function remove(cards: number[], card: number): void {
  cards.splice(cards.indexOf(card), 1);
}

export function drawPlayerCard(decks: Decks, chance: Chance): number {
  const card = chance.playerCard(decks);
  const isEpidemic = card === ThreatCard.Epidemic;
  const isCrisis = !isEpidemic && card >= ThreatCard.Contamination;
  if (!isEpidemic) remove(isCrisis ? decks.unseenCrises : decks.unseen, card);
  const { size, epidemics, crises } = decks.piles.pop()!;
  if (size > 1) {
    decks.piles.push({
      size: size - 1,
      epidemics: epidemics - Number(isEpidemic),
      crises: crises - Number(isCrisis),
    });
  }
  return card;
}

export function intensify(decks: Decks): void {
  if (decks.discard.length > 0) decks.layers.push(decks.discard.sort(ascending));
  decks.discard = [];
}

/** Takes the top card off an infection deck that is not empty. */
export function takeTop(decks: Decks, chance: Chance): number {
  const layer = decks.layers.at(-1)!;
  const city = chance.topCard(layer);
  remove(layer, city);
  if (layer.length === 0) decks.layers.pop();
  return city;
}

function takeBottom(decks: Decks, chance: Chance): number {
  const layer = decks.layers[0]!;
  const city = chance.bottomCard(layer);
  remove(layer, city);
  if (layer.length === 0) decks.layers.shift();
  return city;
}

/** Moves an infection card to the discard and returns its city, if any card is left in the game. */
export function reveal(decks: Decks, end: 'top' | 'bottom', chance: Chance): number {
  if (decks.layers.length === 0) intensify(decks);
  if (decks.layers.length === 0) return Missing.None;
  const city = end === 'top' ? takeTop(decks, chance) : takeBottom(decks, chance);
  decks.discard.push(city);
  return city;
}

/** The cards of an open Forecast, in drawing order. */
export function forecastCards(decks: Decks): number[] {
  return decks.layers
    .slice(decks.layers.length - decks.forecast)
    .flat()
    .reverse();
}

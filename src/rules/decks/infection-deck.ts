// Every change to the infection deck, together with what the table learns from it.
import type { AnyCity } from '../../model/wide.js';
import { editable, peek } from '../drafts.js';
import { plus, without } from '../lists.js';
import type { Play } from '../play.js';
import { resumeRandom, shuffleOnto, type Random } from '../random.js';

/** A deck in which each layer is shuffled on its own. */
export function dealInfectionDeck(random: Random, layers: readonly (readonly AnyCity[])[]): AnyCity[] {
  let deck: AnyCity[] = [];
  for (const layer of [...layers]) deck = shuffleOnto(random, deck, layer);
  return deck;
}

/** Reveals and discards a card. An empty deck is remade from the discard; with both empty there is no card. */
export function drawInfectionCard(play: Play, from: 'top' | 'bottom'): AnyCity | undefined {
  const city = takeCard(play, from) ?? takeAfterReshuffle(play, from);
  if (!city) return undefined;
  const { table, log } = play;
  table.infectionDiscard = plus(table.infectionDiscard, city);
  log?.push({ type: 'infection-card-drawn', city, from });
  return city;
}

function takeAfterReshuffle(play: Play, from: 'top' | 'bottom'): AnyCity | undefined {
  const count = play.table.infectionDiscard.length;
  if (count > 0) play.log?.push({ type: 'infection-deck-reshuffled', count });
  shuffleDiscardOntoDeck(play);
  return takeCard(play, from);
}

export function shuffleDiscardOntoDeck({ table, secret }: Play): void {
  const cards = editable(table.infectionDiscard).sort();
  if (cards.length === 0) return;
  const random = resumeRandom(peek(secret.rng));
  secret.infectionDeck = shuffleOnto(random, peek(secret.infectionDeck), cards);
  secret.rng = [...random.getState()];
  table.infectionLayers = plus(table.infectionLayers, cards);
  table.infectionDiscard = [];
}

/** Lifts up to `count` cards off the top, in drawing order. */
export function liftCards(play: Play, count: number): AnyCity[] {
  const cards: AnyCity[] = [];
  for (let lifted = 0; lifted < count; lifted++) {
    const city = takeCard(play, 'top');
    if (city) cards.push(city);
  }
  return cards;
}

/** Puts cards that the table has seen on top, so that `order[0]` is drawn first. */
export function stackCards({ table, secret }: Play, order: readonly AnyCity[]): void {
  for (const city of [...order].reverse()) {
    secret.infectionDeck = plus(secret.infectionDeck, city);
    table.infectionLayers = plus(table.infectionLayers, [city]);
  }
}

function takeCard({ table, secret }: Play, from: 'top' | 'bottom'): AnyCity | undefined {
  const deck = (secret.infectionDeck = editable(secret.infectionDeck));
  const layers = (table.infectionLayers = editable(table.infectionLayers));
  const index = from === 'top' ? layers.length - 1 : 0;
  const city = from === 'top' ? deck.pop() : deck.shift();
  const layer = city && layers[index];
  if (!layer) return undefined;
  if (layer.length > 1) layers[index] = without(layer, city);
  else if (from === 'top') layers.pop();
  else layers.shift();
  return city;
}

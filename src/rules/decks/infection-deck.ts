// The infection deck as the table knows it: a stack of layers.
import { remove } from '../../model/collections.js';
import type { AnyCity, AnyInfectionCard, AnyTable } from '../../model/wide.js';
import type { Faults } from '../../schema/faults.js';
import type { DeckEnd } from '../chance.js';
import type { Game, Play } from '../game.js';

/** Reveals and discards a card. An empty deck is remade from the discard; with both empty there is no card. */
export function drawInfectionCard(play: Play, from: DeckEnd): AnyInfectionCard | undefined {
  const { table, log } = play;
  if (table.infectionLayers.length === 0) {
    const count = table.infectionDiscard.length;
    if (count === 0) return undefined;
    log?.push({ type: 'infection-deck-reshuffled', count });
    shuffleDiscardOntoDeck(play);
  }
  const card = takeCard(play, from);
  table.infectionDiscard.push(card);
  log?.push({ type: 'infection-card-drawn', city: card, from });
  return card;
}

/** Whether any city's card can still come up. */
export function hasCityCard({ table, rules }: Game): boolean {
  return (
    table.infectionLayers.some((layer) => layer.some(rules.isCity)) ||
    table.infectionDiscard.some(rules.isCity)
  );
}

/** Draws from the bottom until a city comes, if any can. Other cards are discarded without effect. */
export function drawBottomCity(play: Play): AnyCity | undefined {
  if (!hasCityCard(play)) return undefined;
  for (;;) {
    const card = drawInfectionCard(play, 'bottom')!;
    if (play.rules.isCity(card)) return card;
  }
}

export function shuffleDiscardOntoDeck({ table, chance }: Play): void {
  const cards = table.infectionDiscard.splice(0).sort();
  if (cards.length === 0) return;
  chance.shuffleOnTop(cards);
  table.infectionLayers.push(cards);
}

/** Shows the table the top cards, or all if there are fewer. They stay in place, each a layer of its own. */
export function lookAtTop(play: Play, count: number): AnyInfectionCard[] {
  const cards: AnyInfectionCard[] = [];
  while (cards.length < count && play.table.infectionLayers.length > 0) cards.push(takeCard(play, 'top'));
  putOnTop(play, cards);
  return cards;
}

/** Puts the top cards, which the table has seen, into a new drawing order. */
export function reorderTop(play: Play, order: readonly AnyInfectionCard[]): void {
  play.table.infectionLayers.length -= order.length;
  putOnTop(play, order);
}

/** Discards one of the top cards, which the table has seen. */
export function discardSeen({ table, chance }: Play, card: AnyInfectionCard): void {
  chance.takeSeen(card);
  table.infectionLayers = table.infectionLayers.filter(([only]) => only !== card);
  table.infectionDiscard.push(card);
}

/** Takes a card in the discard out of the game. */
export function removeInfectionCard({ table, log }: Play, card: AnyInfectionCard): void {
  remove(table.infectionDiscard, card);
  table.removed.infectionCards.push(card);
  log?.push({ type: 'infection-card-removed', city: card });
}

/** Puts cards that are in no pile on top, in drawing order. */
export function putOnTop({ table, chance }: Play, order: readonly AnyInfectionCard[]): void {
  chance.putOnTop(order);
  table.infectionLayers.push(...order.map((card) => [card]).reverse());
}

function takeCard(play: Play, from: DeckEnd): AnyInfectionCard {
  const layers = play.table.infectionLayers;
  const card = play.chance.infectionCard(play, from);
  const layer = layers[from === 'top' ? layers.length - 1 : 0]!;
  remove(layer, card);
  if (layer.length === 0) remove(layers, layer);
  return card;
}

/** The cards that a look has shown must be the top `count`, or all if there are fewer. */
export function* shownFaults(
  { infectionLayers }: AnyTable,
  path: string,
  cards: readonly AnyInfectionCard[],
  count: number,
): Faults {
  const top = infectionLayers.slice(-count).reverse();
  if (top.some((layer) => layer.length > 1) || top.join() !== cards.join())
    yield [path, 'are not the top cards of infectionLayers, each a layer of its own'];
}

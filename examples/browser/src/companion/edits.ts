// Edits of a position that touch several of its parts. `createPosition` judges the result.
import type { Position } from '../game/types';

/** A place for a card: a seat's hand or an infection layer by its index, a discard, or the player deck. */
export type Place = number | 'discard' | 'deck';

const without = (cards: readonly string[] = [], card: string): string[] =>
  cards.filter((other) => other !== card);

export function placeOfPlayerCard({ players, playerDiscard }: Position, card: string): Place {
  const seat = players.findIndex(({ hand }) => hand?.includes(card));
  return seat >= 0 ? seat : playerDiscard?.includes(card) ? 'discard' : 'deck';
}

/** A card that enters or leaves the deck does so by its top pile. */
export function movePlayerCard(position: Position, card: string, to: Place): Position {
  const { players, playerDiscard, playerPiles = [] } = position;
  const gain = Number(to === 'deck') - Number(placeOfPlayerCard(position, card) === 'deck');
  const top = playerPiles.at(-1) ?? { size: 0, epidemics: 0, crises: 0 };
  const pileAt = (place: Place, cards?: readonly string[]): string[] =>
    place === to ? [...without(cards, card), card] : without(cards, card);
  return {
    ...position,
    players: players.map((player, seat) => ({ ...player, hand: pileAt(seat, player.hand) })),
    playerDiscard: pileAt('discard', playerDiscard),
    playerPiles: [...playerPiles.slice(0, -1), { ...top, size: top.size + gain }].filter(
      ({ size }) => size > 0,
    ),
  };
}

export function placeOfInfectionCard({ infectionLayers = [] }: Position, card: string): Place {
  const layer = infectionLayers.findIndex((cards) => cards.includes(card));
  return layer >= 0 ? layer : 'discard';
}

/** The index after the last layer makes a new one on top. */
export function moveInfectionCard(position: Position, card: string, to: Place): Position {
  const layers = [...(position.infectionLayers ?? []), []];
  return {
    ...position,
    infectionDiscard: [...without(position.infectionDiscard, card), ...(to === 'discard' ? [card] : [])],
    infectionLayers: layers
      .map((cards, layer) => [...without(cards, card), ...(layer === to ? [card] : [])])
      .filter((cards) => cards.length > 0),
  };
}

/** Forgets the order of the infection deck, as when it was shuffled by mistake. */
export function mergeLayers(position: Position): Position {
  return { ...position, infectionLayers: [position.infectionLayers?.flat() ?? []] };
}

// Fills a position's infection deck with the cards that it does not place.
import { difference } from '../model/collections.js';
import type { AnyInfectionCard } from '../model/wide.js';
import { infectionCardPlaces } from '../parsers/consistency/cards.js';
import { dealInfectionDeck } from '../rules/decks/secret.js';
import type { Game } from '../rules/game.js';
import type { Random } from '../rules/random.js';
import { placesOf, repeats, type Faults, type Place } from '../schema/faults.js';
import type { AnyPosition } from './position.js';

/** What keeps the deck from being filled. `game` holds the cards that are face up, and the layers that were given. */
export function* infectionDeckFaults(
  game: Game,
  { nextInfections = [], bottomInfections = [] }: AnyPosition,
): Faults {
  const [top, bottom] = [
    placesOf('nextInfections', nextInfections),
    placesOf('bottomInfections', bottomInfections),
  ];
  yield* repeats(infectionCardPlaces(game));
  yield* repeats([
    ...infectionCardPlaces({ ...game, table: { ...game.table, infectionLayers: [] } }),
    ...top,
    ...bottom,
  ]);
  const layerAt = layersOf(game).flatMap((layer) => layer.map(() => layer));
  yield* disagreements(bottom, layerAt);
  yield* disagreements(top, layerAt.reverse());
}

function* disagreements(
  cards: readonly Place<AnyInfectionCard>[],
  layerAt: readonly AnyInfectionCard[][],
): Faults {
  for (const [depth, { path, id }] of cards.entries())
    if (!layerAt[depth]?.includes(id)) yield [path, `infectionLayers do not put "${id}" at this depth`];
}

/** The given layers, on top of one more for the cards that are nowhere else. */
function layersOf({ table, rules }: Game): AnyInfectionCard[][] {
  const unplaced = difference(
    rules.infectionCards,
    infectionCardPlaces({ table, rules }).map(({ id }) => id),
  );
  return [unplaced, ...table.infectionLayers]
    .filter((layer) => layer.length > 0)
    .map((layer) => [...layer].sort());
}

export function fillInfectionDeck(
  random: Random,
  game: Game,
  { nextInfections = [], bottomInfections = [] }: AnyPosition,
): { infectionDeck: AnyInfectionCard[]; infectionLayers: AnyInfectionCard[][] } {
  const infectionLayers = layersOf(game);
  const stacked = [...nextInfections, ...bottomInfections];
  const middle = dealInfectionDeck(
    random,
    infectionLayers.map((layer) => difference(layer, stacked)),
  );
  return {
    infectionDeck: [...bottomInfections, ...middle, ...[...nextInfections].reverse()],
    infectionLayers,
  };
}

// Fills a position's two decks with the cards that it does not place.
import { difference, sum } from '../model/collections.js';
import type { PlayerPile } from '../model/state.js';
import type { AnyCity, AnyHandCard, AnyPlayerCard, AnyTable } from '../model/wide.js';
import { dealInfectionDeck } from '../rules/decks/infection-deck.js';
import { dealPlayerDeck, handCardsIn, pileOf } from '../rules/decks/player-deck.js';
import { shuffled, type Random } from '../rules/random.js';
import { unseenCards, unseenCrises } from '../rules/decks/unseen.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { infectionCardPlaces, pileFaults, playerCardFaults } from '../io/consistency/cards.js';
import { placesOf, repeats, type Faults } from '../io/consistency/faults.js';
import { MOST_THREATS } from '../io/limits.js';
import type { AnyPosition } from './position.js';

const EXCLUSIVE = [
  ['playerPiles', 'nextPlayerCards'],
  ['playerPiles', 'playerDeckSize'],
  ['infectionLayers', 'nextInfections'],
  ['infectionLayers', 'bottomInfections'],
] as const;

/** What keeps the decks from being filled. `table` holds the cards that are face up. */
export function* deckFaults(table: AnyTable, position: AnyPosition, ruleset: AnyRuleset): Faults {
  const {
    nextPlayerCards = [],
    playerDeckSize,
    playerPiles,
    nextInfections = [],
    bottomInfections = [],
  } = position;
  for (const [known, stacked] of EXCLUSIVE) {
    if (position[known] && stacked in position) yield [known, `cannot be given together with ${stacked}`];
  }
  yield* playerCardFaults(table, placesOf('nextPlayerCards', nextPlayerCards));
  yield* repeats([
    ...infectionCardPlaces(table),
    ...placesOf('nextInfections', nextInfections),
    ...placesOf('bottomInfections', bottomInfections),
  ]);
  yield* pileFaults(table, playerPiles ?? []);
  const toCome = [pileOf(table.turn.pending), ...(playerPiles ?? [pileOf(nextPlayerCards)])];
  if (table.epidemics + sum(toCome.map((pile) => pile.epidemics)) > MOST_THREATS) {
    yield [playerPiles ? 'playerPiles' : 'nextPlayerCards', `a game holds at most ${MOST_THREATS} epidemics`];
  }
  const spare = spareCards(table, position, ruleset).length;
  const needed = cardsToFill(position, spare);
  if (needed < 0)
    yield [
      'playerDeckSize',
      `${playerDeckSize} is fewer than the ${nextPlayerCards.length} of nextPlayerCards`,
    ];
  if (needed > spare)
    yield [
      playerPiles ? 'playerPiles' : 'playerDeckSize',
      `takes ${needed} unplaced cards, but there are only ${spare}`,
    ];
}

function spareCards(table: AnyTable, position: AnyPosition, ruleset: AnyRuleset): AnyHandCard[] {
  return difference(unseenCards(table, ruleset), position.nextPlayerCards ?? []);
}

/** How many unplaced cards go into the player deck. */
function cardsToFill(
  { playerPiles, playerDeckSize, nextPlayerCards = [] }: AnyPosition,
  spare: number,
): number {
  if (playerPiles) return sum(playerPiles.map(handCardsIn));
  return playerDeckSize === undefined ? spare : playerDeckSize - nextPlayerCards.length;
}

export function fillPlayerDeck(
  random: Random,
  table: AnyTable,
  position: AnyPosition,
  ruleset: AnyRuleset,
): { playerDeck: AnyPlayerCard[]; playerPiles: readonly PlayerPile[]; leftOver: AnyHandCard[] } {
  const { playerPiles, nextPlayerCards = [] } = position;
  const cards = shuffled(random, spareCards(table, position, ruleset));
  const leftOver = cards.splice(cardsToFill(position, cards.length));
  if (playerPiles) {
    const playerDeck = dealPlayerDeck(random, playerPiles, cards, shuffled(random, unseenCrises(table)));
    return { playerDeck, playerPiles, leftOver };
  }
  const playerDeck = [...cards, ...[...nextPlayerCards].reverse()];
  return { playerDeck, playerPiles: playerDeck.length > 0 ? [pileOf(playerDeck)] : [], leftOver };
}

export function fillInfectionDeck(
  random: Random,
  table: AnyTable,
  position: AnyPosition,
  ruleset: AnyRuleset,
): { infectionDeck: AnyCity[]; infectionLayers: AnyCity[][] } {
  const { nextInfections = [], bottomInfections = [] } = position;
  const unplaced = difference(
    ruleset.cities,
    infectionCardPlaces(table).map(({ id }) => id),
  );
  const known = table.infectionLayers.map((layer) => [...layer].sort());
  const middle = dealInfectionDeck(random, [
    difference(unplaced, [...nextInfections, ...bottomInfections]),
    ...known,
  ]);
  return {
    infectionDeck: [...bottomInfections, ...middle, ...[...nextInfections].reverse()],
    infectionLayers: unplaced.length > 0 ? [unplaced, ...known] : known,
  };
}

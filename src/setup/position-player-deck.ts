// Fills a position's player deck with the cards that it does not place.
import { sum } from '../model/collections.js';
import type { PlayerPile } from '../model/state.js';
import type { AnyPlayerCard } from '../model/wide.js';
import { pileFaults, playerCardFaults, roomNeeded } from '../parsers/consistency/cards.js';
import { knownCards, pileOf, singlePiles } from '../rules/decks/player-deck.js';
import { dealPlayerDeck, pickAndShuffle } from '../rules/decks/secret.js';
import type { Game } from '../rules/game.js';
import type { Random } from '../rules/random.js';
import { placesOf, type Faults } from '../schema/faults.js';
import { MOST_THREATS } from '../schema/limits.js';
import { misfit, type DeckPlan } from './position-piles.js';
import type { AnyPosition } from './position.js';

/** What keeps the deck from being filled. `game` holds the cards that are face up. */
export function* playerDeckFaults(game: Game, position: AnyPosition, deck: DeckPlan): Faults {
  const { table, rules } = game;
  const { nextPlayerCards = [], playerDeckSize, playerPiles } = position;
  const known = knownCards(table);
  const places = placesOf('nextPlayerCards', nextPlayerCards);
  if (playerPiles && playerDeckSize !== undefined)
    yield ['playerPiles', 'cannot be given together with playerDeckSize'];
  for (const [depth, { path, id }] of places.slice(0, known.length).entries())
    if (id !== known[depth]) yield [path, `knownPlayerCards put "${known[depth]}" at this depth`];
  yield* playerCardFaults(game, places.slice(known.length));
  if (playerPiles) {
    yield* pileFaults(game);
    const { depth, pile = -1 } = misfit(rules, table.playerPiles, nextPlayerCards) ?? {};
    const place = places[depth ?? -1];
    if (place)
      yield [
        place.path,
        pile < 0
          ? 'lies below the last card of playerPiles'
          : `playerPiles.${pile} has no room for "${place.id}" at this depth`,
      ];
  }
  // A table that began as a position can have had more than the box holds, and `toPosition` gives its piles.
  if (table.epidemics > rules.maxEpidemics && !playerPiles)
    yield [
      'epidemics',
      `expected a whole number from 0 to ${rules.maxEpidemics}, but found ${table.epidemics}`,
    ];
  const toCome = [
    pileOf(rules, [...table.turn.pending, ...known]),
    ...(deck.piles ?? [pileOf(rules, deck.next)]),
  ];
  if (table.epidemics + sum(toCome.map((pile) => pile.epidemics)) > MOST_THREATS)
    yield [playerPiles ? 'playerPiles' : 'nextPlayerCards', `a game holds at most ${MOST_THREATS} epidemics`];
  yield* sizeFaults(game, position, deck);
}

function* sizeFaults(
  game: Game,
  { playerPiles, playerDeckSize }: AnyPosition,
  { spare, inGame, inDeck }: DeckPlan,
): Faults {
  const { least } = roomNeeded(game, spare);
  if (inGame < least)
    yield [
      'playerPiles',
      `have room for ${inGame} unplaced cards, but ${least} that are no events must be in the deck`,
    ];
  if (inDeck < 0)
    yield [
      'playerDeckSize',
      `${playerDeckSize} is fewer than the ${playerDeckSize! - inDeck} of nextPlayerCards and any epidemics to come`,
    ];
  const most = Math.min(inGame, spare.length);
  if (inDeck > most)
    yield [
      playerPiles ? 'playerPiles' : 'playerDeckSize',
      `takes ${inDeck} unplaced cards, but there are only ${most}`,
    ];
}

export function fillPlayerDeck(
  random: Random,
  game: Game,
  { next, piles, spare, inGame, inDeck }: DeckPlan,
): { playerDeck: AnyPlayerCard[]; playerPiles: PlayerPile[]; leftOver: AnyPlayerCard[] } {
  const { table, rules } = game;
  const known = knownCards(table);
  const cards = pickAndShuffle(random, rules, spare, inGame);
  const leftOver = cards.splice(inDeck);
  const hidden = [...cards, ...[...next].reverse()];
  const playerPiles = [
    ...(piles ?? (hidden.length > 0 ? [pileOf(rules, hidden)] : [])),
    ...singlePiles(rules, known),
  ];
  const playerDeck = piles
    ? dealPlayerDeck(random, { table: { ...table, playerPiles }, rules }, cards, next)
    : [...hidden, ...[...known].reverse()];
  return { playerDeck, playerPiles, leftOver };
}

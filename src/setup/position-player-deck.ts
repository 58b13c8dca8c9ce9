// Fills a position's player deck with the cards that it does not place.
import { placesOf, type Faults } from '../schema/faults.js';
import { MOST_THREATS } from '../schema/limits.js';
import { pileFaults, playerCardFaults, roomNeeded } from '../parsers/consistency/cards.js';
import { difference, sum } from '../model/collections.js';
import type { PlayerPile } from '../model/state.js';
import type { AnyHandCard, AnyPlayerCard } from '../model/wide.js';
import { countOut, handCardsIn, pileOf } from '../rules/decks/player-deck.js';
import { dealPlayerDeck, pickAndShuffle } from '../rules/decks/secret.js';
import { unseenPileCards } from '../rules/decks/unseen.js';
import type { Game } from '../rules/game.js';
import { shuffled, type Random } from '../rules/random.js';
import type { AnyPosition } from './position.js';

/** What keeps the deck from being filled. `game` holds the cards that are face up. */
export function* playerDeckFaults(game: Game, position: AnyPosition): Faults {
  const { table, rules } = game;
  const { nextPlayerCards = [], playerDeckSize, playerPiles } = position;
  if (playerPiles && playerDeckSize !== undefined)
    yield ['playerPiles', 'cannot be given together with playerDeckSize'];
  yield* playerCardFaults(game, placesOf('nextPlayerCards', nextPlayerCards));
  yield* pileFaults(game);
  if (playerPiles) yield* disagreements(playerPiles, nextPlayerCards);
  // A table that began as a position can have had more than the box holds, and `toPosition` gives its piles.
  if (table.epidemics > rules.maxEpidemics && !playerPiles)
    yield [
      'epidemics',
      `expected a whole number from 0 to ${rules.maxEpidemics}, but found ${table.epidemics}`,
    ];
  const toCome = [pileOf(table.turn.pending), ...(playerPiles ?? [pileOf(nextPlayerCards)])];
  if (table.epidemics + sum(toCome.map((pile) => pile.epidemics)) > MOST_THREATS)
    yield [playerPiles ? 'playerPiles' : 'nextPlayerCards', `a game holds at most ${MOST_THREATS} epidemics`];
  const { least, most: spare } = roomNeeded(game, spareCards(game, position));
  const needed = cardsToFill(position, spare);
  if (keepsEventsOut(game, position) && needed < least)
    yield [
      'playerPiles',
      `have room for ${needed} unplaced cards, but ${least} that are no events must be in the deck`,
    ];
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

function* disagreements(piles: readonly PlayerPile[], next: readonly AnyPlayerCard[]): Faults {
  const rest = piles.map((pile) => ({ ...pile }));
  for (const { path, id } of placesOf('nextPlayerCards', next)) {
    const top = rest.at(-1);
    if (!top) return yield [path, 'lies below the last card of playerPiles'];
    const card = pileOf([id]);
    if (card.epidemics > top.epidemics || card.crises > top.crises || handCardsIn(card) > handCardsIn(top))
      yield [path, `playerPiles.${rest.length - 1} has no room for "${id}" at this depth`];
    countOut(rest, id);
  }
}

function spareCards(game: Game, position: AnyPosition): AnyPlayerCard[] {
  return difference(unseenPileCards(game), position.nextPlayerCards ?? []);
}

/** Whether the cards that do not fit are events that nobody has seen. Otherwise they go to the discard. */
function keepsEventsOut({ rules }: Game, { playerPiles }: AnyPosition): boolean {
  return rules.eventsPerPlayer !== null && playerPiles !== undefined;
}

/** How many unplaced cards go into the player deck. */
function cardsToFill(
  { playerPiles, playerDeckSize, nextPlayerCards = [] }: AnyPosition,
  spare: number,
): number {
  if (playerPiles) return sum(playerPiles.map(handCardsIn)) - handCardsIn(pileOf(nextPlayerCards));
  return playerDeckSize === undefined ? spare : playerDeckSize - nextPlayerCards.length;
}

export function fillPlayerDeck(
  random: Random,
  game: Game,
  position: AnyPosition,
): { playerDeck: AnyPlayerCard[]; playerPiles: readonly PlayerPile[]; leftOver: AnyHandCard[] } {
  const { playerPiles, nextPlayerCards = [] } = position;
  const spare = spareCards(game, position);
  const count = cardsToFill(position, spare.length);
  const cards = keepsEventsOut(game, position)
    ? pickAndShuffle(random, spare, count)
    : shuffled(random, spare);
  // Any mutation event is in `nextPlayerCards`, or has left the game, or has its room in the piles.
  const leftOver = cards.splice(count) as AnyHandCard[];
  const below = playerPiles ? dealPlayerDeck(random, game, cards, nextPlayerCards) : cards;
  const playerDeck = [...below, ...[...nextPlayerCards].reverse()];
  return {
    playerDeck,
    playerPiles: playerPiles ?? (playerDeck.length > 0 ? [pileOf(playerDeck)] : []),
    leftOver,
  };
}

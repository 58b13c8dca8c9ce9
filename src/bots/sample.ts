import { freeze } from 'immer';
import { rulesForPlay } from '../engine/guard.js';
import { ownTable, TRUSTED_TABLES } from '../engine/ownership.js';
import { sum } from '../model/collections.js';
import type { GameId } from '../model/games.js';
import type { GameState, Table } from '../model/state.js';
import type { AnySecret, AnyState, AnyTable } from '../model/wide.js';
import { handCardsIn, hiddenPiles } from '../rules/decks/player-deck.js';
import { dealInfectionDeck, dealPlayerDeck, dealSideDecks, pickAndShuffle } from '../rules/decks/secret.js';
import { unseenPileCards } from '../rules/decks/unseen.js';
import type { Game } from '../rules/game.js';
import { seededRandom } from '../rules/random.js';
import { checkSeed } from './seed.js';

/**
 * One of the states that the table cannot tell apart, all equally likely: every pile keeps its
 * epidemic and crises, and every infection layer its cards. If `table` is a whole state, its secret is ignored.
 */
export function sample<R extends GameId>(table: Table<R>, seed: string | number): GameState<R>;
export function sample(given: AnyTable, seed: string | number): AnyState {
  const rules = rulesForPlay(given);
  const table = ownTable(given);
  const secret = freeze(sampleSecret({ table, rules }, seed), true);
  return TRUSTED_TABLES.add(Object.freeze({ ...table, secret }));
}

export function sampleSecret(game: Game, seed: string | number): AnySecret {
  const random = seededRandom(checkSeed(seed));
  const playerDeck = dealPlayerDeck(
    random,
    game,
    pickAndShuffle(random, game.rules, unseenPileCards(game), sum(hiddenPiles(game.table).map(handCardsIn))),
  );
  const infectionDeck = dealInfectionDeck(random, game.table.infectionLayers);
  const sideDecks = dealSideDecks(random, game);
  return { rng: random.getState(), playerDeck, infectionDeck, ...sideDecks };
}

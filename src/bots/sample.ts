import type { Draft } from 'immer';
import { rulesFor, rulesForPlay } from '../engine/guard.js';
import { claim, ownTable } from '../engine/ownership.js';
import { checkSeed } from './seed.js';
import type { GameState, Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnySecret, AnyState, AnyTable } from '../model/wide.js';
import { dealInfectionDeck } from '../rules/decks/infection-deck.js';
import { dealPlayerDeck } from '../rules/decks/player-deck.js';
import { seededRandom, shuffled } from '../rules/random.js';
import { unseenCards, unseenCrises } from '../rules/decks/unseen.js';

/**
 * One of the states that the table cannot tell apart, all equally likely: every pile keeps its
 * epidemic and crises, and every infection layer its cards. If `table` is a whole state, its secret is ignored.
 */
export function sample<R extends RulesetId>(table: Table<R>, seed: string | number): GameState<R>;
export function sample(table: AnyTable, seed: string | number): AnyState {
  rulesForPlay(table);
  const own = ownTable(table);
  const secret = sampleSecret(own, seed);
  for (const part of [secret, secret.rng, secret.playerDeck, secret.infectionDeck]) Object.freeze(part);
  return claim(Object.freeze({ ...own, secret }));
}

export function sampleSecret(table: AnyTable, seed: string | number): Draft<AnySecret> {
  const random = seededRandom(checkSeed(seed));
  const cards = shuffled(random, unseenCards(table, rulesFor(table)));
  const playerDeck = dealPlayerDeck(random, table.playerPiles, cards, shuffled(random, unseenCrises(table)));
  const infectionDeck = dealInfectionDeck(random, table.infectionLayers);
  return { rng: [...random.getState()], playerDeck, infectionDeck };
}

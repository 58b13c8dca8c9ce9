import { gameOf } from '../engine/guard.js';
import { TABLE } from '../engine/table-fields.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/vocabulary.js';

/**
 * A key for transposition tables. It ignores `tick`, the turn's number, any secret, and the order of hands,
 * discards, stations and the like; tables that differ in anything else get different keys. Its text may change
 * between releases, so do not store it.
 */
export function stateKey(table: Table<GameId>): string {
  const game = gameOf(table);
  return TABLE.key(game.table, game.rules);
}

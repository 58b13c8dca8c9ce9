import { legalActions } from '../engine/check.js';
import type { GameId } from '../model/games.js';
import type { Table } from '../model/state.js';

/** Whether `continue` is all that anyone can do. */
export function isForced(table: Table<GameId>): boolean {
  const [first, second] = legalActions(table);
  return first?.type === 'continue' && !second;
}

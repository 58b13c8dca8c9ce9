import type { GameId } from '../model/games.js';
import { isTracked, type TrackedDecks } from '../model/tracker.js';
import * as infect from '../rules/turn/infect.js';
import { gameOfFacts } from './guard.js';
import type { TableFacts } from './readers.js';

/**
 * How many cards an Infect Cities step reveals at a table or a tracker, with any travel ban in force, and before
 * any that Rate Effect adds.
 */
export function infectionRate(table: TableFacts<GameId> | TrackedDecks): number {
  return isTracked(table) ? table.infectionRate : infect.infectionRate(gameOfFacts(table));
}

// The quick look that every public function takes at its table. Only the parsers check a whole one.
import { rulesetById, rulesWith } from '../rulesets/lookup.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyTable } from '../model/wide.js';
import type { Game, Rules } from '../rules/game.js';
import { requireTable } from './format.js';

/** The rules of a table that came from a caller. */
export function rulesFor(table: Pick<Table<GameId>, 'ruleset' | 'format' | 'revision' | 'settings'>): Rules {
  requireTable(table);
  return rulesWith(table.ruleset, table.settings ?? {}, 'invalid-state', ['settings']);
}

/** The same for a caller that reads hands, which a seat's view may hide. */
export function rulesForPlay(table: Table<GameId>): Rules {
  const rules = rulesFor(table);
  if (Array.isArray(table.players) && showsHands(table.players)) return rules;
  throw new InvalidInputError(
    'invalid-table',
    'players',
    'every hand must be there: a seat view hides some, and carries its own decision and actions',
  );
}

function showsHands(players: Table<GameId>['players']): boolean {
  for (let seat = 0; seat < players.length; seat++) if (!players[seat]?.hand) return false;
  return true;
}

/** A caller's table with its rules, for reading. */
export function gameOf(table: Table<GameId>): Game {
  return { table: table as AnyTable, rules: rulesForPlay(table) };
}

/** The same for a reader that never looks at a hand, so that a seat's view will do. */
export function gameOfFacts(table: Omit<Table<GameId>, 'players'>): Game {
  return { table: table as AnyTable, rules: rulesFor(table) };
}

/** The rules of a game that is named by its id, a table, options or a position. */
export function rulesFrom(source: unknown): Rules {
  if (!isRecord(source)) return rulesetById(source);
  if (isRecord(source.settings))
    return rulesWith(source.ruleset, source.settings, 'invalid-argument', ['settings']);
  return rulesWith(source.ruleset, source, 'invalid-argument');
}

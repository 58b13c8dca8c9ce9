// Which game an input is of, and whether the caller asked for that game.
import type { InputErrorCode } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import { gameIds } from '../model/ids.js';
import type { Rules } from '../rules/game.js';
import { rulesWith } from '../rulesets/lookup.js';
import { conform, list, oneOf } from '../schema/schema.js';

/** The games that a parser may open, from its last argument. By default, all. */
export function wantedGames(wanted: unknown): readonly GameId[] {
  if (wanted === undefined) return gameIds;
  const id = oneOf(gameIds, 'a game');
  if (Array.isArray(wanted)) return conform(list(id, 1, 100), wanted, 'invalid-argument', ['ruleset']);
  return [conform(id, isRecord(wanted) ? wanted.ruleset : wanted, 'invalid-argument', ['ruleset'])];
}

/** The game that a `plainCopy` names: the base game, if it names none. `at` is the path of the value. */
export function namedGame(
  value: unknown,
  code: InputErrorCode,
  wanted: readonly GameId[],
  at: string[] = [],
): GameId {
  const id = isRecord(value) && 'ruleset' in value ? value.ruleset : 'base';
  const path = [...at, 'ruleset'];
  return conform(oneOf(wanted, wanted.length > 1 ? 'a ruleset' : 'the ruleset'), id, code, path);
}

/** The rules of a `plainCopy` of options or a position. */
export function namedRules(value: unknown, code: InputErrorCode): Rules {
  return rulesWith(namedGame(value, code, gameIds), isRecord(value) ? value : {}, code);
}

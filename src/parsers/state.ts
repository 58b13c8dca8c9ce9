import { refuseNewer } from '../engine/format.js';
import { ownState } from '../engine/ownership.js';
import { view, type View } from '../engine/view.js';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import type { GameState } from '../model/state.js';
import type { AnyState } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { rulesWith } from '../rulesets/lookup.js';
import { refuseFirst } from '../schema/faults.js';
import { stateFaults } from './consistency/secret.js';
import { tableFaults } from './consistency/table.js';
import { namedGame, wantedGames } from './named-game.js';
import { stateShape, tableShape } from './state-schema.js';
import { readQuickly } from './untrusted.js';

/**
 * Opens a saved state, and checks its meaning as well as its shape: whatever it accepts plays to its end.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is any.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseState<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): GameState<NoInfer<R>>;
export function parseState(json: unknown, wanted?: unknown): AnyState {
  const code = 'invalid-state';
  const { value, rules } = readSave(json, wanted, code);
  if (isRecord(value) && 'players' in value && 'cubes' in value && !('secret' in value))
    throw new InvalidInputError(code, 'secret', 'is missing: this is a view, which parseTable opens');
  const state = stateShape(rules).read(value, code);
  refuseFirst(code, stateFaults({ table: state, rules }));
  return ownState(state);
}

/**
 * Opens what {@link view} gave, with the checks of {@link parseState}. It refuses a whole state, so that a
 * host which sends secrets by mistake is found out.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is any.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseTable<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): View<NoInfer<R>>;
export function parseTable(json: unknown, wanted?: unknown): View<RulesetId> {
  const code = 'invalid-table';
  const { value, rules } = readSave(json, wanted, code);
  if (isRecord(value) && 'secret' in value)
    throw new InvalidInputError(
      code,
      'secret',
      'gives both decks away: send view(state), or open this with parseState',
    );
  const table = tableShape(rules).read(value, code);
  refuseFirst(code, tableFaults({ table, rules }));
  return view(table);
}

function readSave(json: unknown, game: unknown, code: InputErrorCode): { value: unknown; rules: Rules } {
  const wanted = wantedGames(game);
  const value = readQuickly(json, code);
  refuseNewer(value);
  const other = isRecord(value) && otherKind(value);
  if (other) throw new InvalidInputError(code, '', `this is ${other}`);
  const settings = isRecord(value) && isRecord(value.settings) ? value.settings : {};
  return { value, rules: rulesWith(namedGame(value, code, wanted), settings, code, ['settings']) };
}

/** Names what is easily mistaken for a state or a table. */
function otherKind(value: Record<string, unknown>): string | undefined {
  if ('actions' in value && ('options' in value || 'position' in value))
    return 'a record, which parseRecord and replay open';
  const { players } = isRecord(value.table) ? value.table : value;
  if (Array.isArray(players) && isRecord(players[0]) && 'handSize' in players[0])
    return "one seat's view, which may lack hands and so cannot be checked or played";
  return undefined;
}

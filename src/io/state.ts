import { refuseNewer } from '../engine/guard.js';
import { ownState } from '../engine/ownership.js';
import { view, type View } from '../engine/view.js';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import type { GameState } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyState } from '../model/wide.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { refuseFirst } from './consistency/faults.js';
import { stateFaults } from './consistency/secret.js';
import { tableFaults } from './consistency/table.js';
import { namedRuleset, wantedRuleset } from './id-schemas.js';
import { conform } from './schema.js';
import { stateSchema, tableSchema } from './state-schema.js';
import { readUntrusted } from './untrusted.js';

/**
 * Opens a saved state, and checks its meaning as well as its shape: whatever it accepts plays to its end.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param ruleset - Refuses any other ruleset, and narrows the result's type.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseState<R extends RulesetId = RulesetId>(
  json: unknown,
  ruleset?: R,
): GameState<NoInfer<R>>;
export function parseState(json: unknown, wanted?: RulesetId): AnyState {
  const code = 'invalid-state';
  const { value, ruleset } = readSave(json, wanted, code);
  if (isRecord(value) && 'players' in value && 'cubes' in value && !('secret' in value))
    throw new InvalidInputError(code, 'secret', 'is missing: this is a view, which parseTable opens');
  const state = conform(stateSchema(ruleset), value, code);
  refuseFirst(code, stateFaults(state, ruleset));
  return ownState(state);
}

/**
 * Opens what {@link view} gave, with the checks of {@link parseState}. It refuses a whole state, so that a
 * host which sends secrets by mistake is found out.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param ruleset - Refuses any other ruleset, and narrows the result's type.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseTable<R extends RulesetId = RulesetId>(json: unknown, ruleset?: R): View<NoInfer<R>>;
export function parseTable(json: unknown, wanted?: RulesetId): View<RulesetId> {
  const code = 'invalid-table';
  const { value, ruleset } = readSave(json, wanted, code);
  if (isRecord(value) && 'secret' in value)
    throw new InvalidInputError(
      code,
      'secret',
      'gives both decks away: send view(state), or open this with parseState',
    );
  const table = conform(tableSchema(ruleset), value, code);
  refuseFirst(code, tableFaults(table, ruleset));
  return view(table);
}

function readSave(
  json: unknown,
  id: RulesetId | undefined,
  code: InputErrorCode,
): { value: unknown; ruleset: AnyRuleset } {
  const wanted = wantedRuleset(id);
  const value = readUntrusted(json, code);
  refuseNewer(value);
  const other = isRecord(value) && otherKind(value);
  if (other) throw new InvalidInputError(code, '', `this is ${other}`);
  return { value, ruleset: namedRuleset(value, code, wanted) };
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

import * as v from 'valibot';
import { refuseNewer } from '../engine/guard.js';
import { apply } from '../engine/apply.js';
import type { Action } from '../model/action.js';
import { IllegalActionError, InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { FORMAT, REVISION, type GameState } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction, AnyState } from '../model/wide.js';
import { rulesetById } from '../games/lookup.js';
import { actionSchema } from '../io/action.js';
import { namedRuleset, wantedRuleset } from '../io/id-schemas.js';
import { MOST_ACTIONS, MOST_RECORD_VALUES } from '../io/limits.js';
import { conform, exactly, list, object, type Schema } from '../io/schema.js';
import { readSource, type GameSource, type Start } from './source.js';
import { readUntrusted } from '../io/untrusted.js';

const CODE = 'invalid-record';

/** A whole game as its beginning and its actions. It holds the seed, and so gives both decks away. */
export type GameRecord<R extends RulesetId = 'base'> = GameSource<R> & {
  /** The version of this shape. */
  readonly format: 1;
  /** The revision of the ruleset under which the game was played. */
  readonly revision: 1;
  /** Every action in order, each `continue` included. */
  readonly actions: readonly Action<R>[];
};

/**
 * Opens a record, and plays it through to be sure that every action is legal.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param ruleset - Refuses any other ruleset, and narrows the result's type.
 * @throws {@link InvalidInputError} with the path and the cause. For a refused action the path is
 * `actions.` and its index, and `cause` is the {@link IllegalActionError}.
 */
export function parseRecord<R extends RulesetId = RulesetId>(
  json: unknown,
  ruleset?: R,
): GameRecord<NoInfer<R>>;
export function parseRecord(json: unknown, id?: RulesetId): GameRecord<RulesetId> {
  const { source, actions } = playRecord(json, apply, id);
  return makeRecord(source, actions);
}

/**
 * The state after a record's last action.
 * @throws {@link InvalidInputError} for whatever {@link parseRecord} refuses.
 */
export function replay<R extends RulesetId = 'base'>(record: GameRecord<R>): GameState<NoInfer<R>>;
export function replay(record: GameRecord<RulesetId>): AnyState {
  return playRecord(record, apply).state;
}

export function makeRecord(
  source: GameSource<RulesetId>,
  actions: readonly AnyAction[],
): GameRecord<RulesetId> {
  return { format: FORMAT, revision: REVISION, ...source, actions };
}

/** What every record has, beside its options or its position. */
export function recordEntries<A>(action: Schema<A>): {
  format: Schema<1>;
  revision: Schema<1>;
  actions: Schema<A[]>;
} {
  return { format: exactly(FORMAT), revision: exactly(REVISION), actions: list(action, 0, MOST_ACTIONS) };
}

/** Checks a record while `play` takes it from its first state to its last, which is returned. */
export function playRecord(
  json: unknown,
  play: (state: AnyState, action: AnyAction) => AnyState,
  id?: RulesetId,
): { source: GameSource<RulesetId>; actions: AnyAction[]; state: AnyState } {
  const { start, values } = readRecord(json, id);
  const schema = actionSchema(rulesetById(start.state.ruleset));
  let { state } = start;
  const actions = values.map((value, index) => {
    const action = conform(schema, value, CODE, ['actions', String(index)]);
    try {
      state = play(state, action);
    } catch (cause) {
      if (!(cause instanceof IllegalActionError)) throw cause;
      const problem = `"${action.type}" is refused (${cause.code}): ${cause.message}${seedHint(start.source)}`;
      throw new InvalidInputError(CODE, `actions.${index}`, problem, { cause });
    }
    return action;
  });
  return { source: start.source, actions, state };
}

/** A seed that lost a letter to the wrong encoding deals another game, in which some action soon fails. */
function seedHint({ options, position }: GameSource<RulesetId>): string {
  const garbled = String((options ?? position).seed).includes('\uFFFD');
  return garbled ? '. The seed holds U+FFFD, so the file may have been read in the wrong encoding' : '';
}

/** The start of a record, and its actions still unchecked, so that faults are found in the order of play. */
function readRecord(json: unknown, id: RulesetId | undefined): { start: Start; values: unknown[] } {
  const wanted = wantedRuleset(id);
  const value = readUntrusted(json, CODE, MOST_RECORD_VALUES);
  refuseNewer(value);
  if (isRecord(value) && 'players' in value && 'cubes' in value && !('actions' in value))
    throw new InvalidInputError(CODE, '', 'this is a state or a table, which parseState or parseTable opens');
  if (isRecord(value) && Array.isArray(value.actions) && value.actions.length > MOST_ACTIONS) {
    const problem = `has ${value.actions.length} actions, and the limit is ${MOST_ACTIONS}`;
    throw new InvalidInputError('input-too-large', 'actions', problem);
  }
  const part = v.optional(v.unknown());
  const record = conform(
    object({ ...recordEntries(v.unknown()), options: part, position: part }),
    value,
    CODE,
  );
  const key = 'position' in record ? 'position' : 'options';
  const start = readStart(record, key);
  namedRuleset(start.source[key], CODE, wanted, [key]);
  return { start, values: record.actions };
}

/** Gives a fault of the options or the position its path within the record. */
function readStart(record: { options?: unknown; position?: unknown }, key: 'options' | 'position'): Start {
  try {
    return readSource(record, CODE);
  } catch (cause) {
    if (!(cause instanceof InvalidInputError) || cause.code === CODE) throw cause;
    const code = cause.code === 'input-too-large' ? cause.code : CODE;
    const problem = cause.path ? cause.message.slice(`${cause.path}: `.length) : cause.message;
    throw new InvalidInputError(code, cause.path ? `${key}.${cause.path}` : key, problem, { cause });
  }
}

import * as v from 'valibot';
import { refuseNewer } from '../engine/format.js';
import { rulesFor } from '../engine/guard.js';
import { InPlaceGame } from '../engine/in-place.js';
import type { Action } from '../model/action.js';
import { IllegalActionError, InvalidInputError } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import { gameIds } from '../model/ids.js';
import { REVISION, type GameState } from '../model/state.js';
import type { AnyAction, AnyState } from '../model/wide.js';
import { actionSchema } from '../parsers/action.js';
import { namedGame, wantedGames } from '../parsers/named-game.js';
import { readUntrusted } from '../parsers/untrusted.js';
import { locate } from '../schema/faults.js';
import { MOST_ACTIONS, MOST_VALUES } from '../schema/limits.js';
import { conform, exactly, list, object, whole, type Schema } from '../schema/schema.js';
import { isGameToPlay } from '../setup/position-piles.js';
import { readSource, type GameSource, type Start } from './source.js';

/** Few legal actions are made of more than ten values. */
export const MOST_RECORD_VALUES = MOST_VALUES + 10 * MOST_ACTIONS;

const CODE = 'invalid-record';
const RECORD_FORMAT = 2;

/** A whole game as its beginning and its actions. It holds the seed, and so gives both decks away. */
export type GameRecord<R extends GameId = 'base'> = GameSource<R> & {
  /** The lowest version of this shape that holds it: 2 where format 1 gave its start another meaning. */
  readonly format: 1 | 2;
  /** The revision of the ruleset under which the game was played. */
  readonly revision: 1;
  /** Every action in order, each `continue` included. */
  readonly actions: readonly Action<R>[];
};

/**
 * Opens a record, and plays it through to be sure that every action is legal.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is any.
 * @throws {@link InvalidInputError} with the path and the cause. For a refused action the path is
 * `actions.` and its index, and `cause` is the {@link IllegalActionError}.
 */
export function parseRecord<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): GameRecord<NoInfer<R>>;
export function parseRecord(json: unknown, game?: unknown): GameRecord<RulesetId> {
  const { source, actions } = playRecord(json, (state) => new InPlaceGame(state), wantedGames(game));
  return makeRecord(source, actions);
}

/**
 * The state after the last action of a record of any game.
 * @throws {@link InvalidInputError} for whatever else {@link parseRecord} refuses.
 */
export function replay<R extends GameId = 'base'>(record: GameRecord<R>): GameState<NoInfer<R>>;
export function replay(record: GameRecord<RulesetId>): AnyState {
  return playRecord(record, (state) => new InPlaceGame(state)).driver.snapshot();
}

export function makeRecord(
  source: GameSource<RulesetId>,
  actions: readonly AnyAction[],
): GameRecord<RulesetId> {
  return { format: migrated(source) === source ? 1 : RECORD_FORMAT, revision: REVISION, ...source, actions };
}

/** A position of format 1 as today's rules read it. Its difficulty added nothing to its deck. */
export function migratePosition<P>(position: P): P {
  return isRecord(position) && !('stacked' in position) && isGameToPlay(position)
    ? { ...position, stacked: true }
    : position;
}

/** Options of format 1 as today's rules read them. A number of epidemics cancelled the difficulty. */
export function migrateOptions<O>(options: O): O {
  if (!isRecord(options) || !options.epidemics || options.difficulty !== 'introductory') return options;
  const { difficulty, ...rest } = options;
  return rest as O;
}

/** A start of format 1 as today's rules read it: the same object, unless its meaning has changed. */
function migrated<S extends { options?: unknown; position?: unknown }>(start: S): S {
  const [options, position] = [migrateOptions(start.options), migratePosition(start.position)];
  return options === start.options && position === start.position ? start : { ...start, options, position };
}

/** What every record has, beside its options or its position. */
export function recordEntries<A>(action: Schema<A>): {
  format: Schema<number>;
  revision: Schema<1>;
  actions: Schema<A[]>;
} {
  return {
    format: whole(1, RECORD_FORMAT),
    revision: exactly(REVISION),
    actions: list(action, 0, MOST_ACTIONS),
  };
}

/** Checks a record while a driver, made from its first state, applies its actions. */
export function playRecord<D extends { apply(action: AnyAction): void }>(
  json: unknown,
  drive: (state: AnyState) => D,
  wanted: readonly GameId[] = gameIds,
): { source: GameSource<RulesetId>; actions: AnyAction[]; driver: D } {
  const { start, values } = readRecord(json, wanted);
  const schema = actionSchema(rulesFor(start.state));
  const driver = drive(start.state);
  const actions = values.map((value, index) => {
    const action = conform(schema, value, CODE, ['actions', String(index)]);
    try {
      driver.apply(action);
    } catch (cause) {
      if (!(cause instanceof IllegalActionError)) throw cause;
      const problem = `"${action.type}" is refused (${cause.code}): ${cause.message}${seedHint(start.source)}`;
      throw new InvalidInputError(CODE, `actions.${index}`, problem, { cause });
    }
    return action;
  });
  return { source: start.source, actions, driver };
}

/** A seed that lost a letter to the wrong encoding deals another game, in which some action soon fails. */
function seedHint({ options, position }: GameSource<RulesetId>): string {
  const garbled = String((options ?? position).seed).includes('\uFFFD');
  return garbled ? '. The seed holds U+FFFD, so the file may have been read in the wrong encoding' : '';
}

/** The start of a record, and its actions still unchecked, so that faults are found in the order of play. */
function readRecord(json: unknown, wanted: readonly GameId[]): { start: Start; values: unknown[] } {
  const value = readUntrusted(json, CODE, MOST_RECORD_VALUES);
  refuseNewer(value, RECORD_FORMAT);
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
  const start = readStart(record.format === 1 ? migrated(record) : record, key);
  namedGame(start.source[key], CODE, wanted, [key]);
  return { start, values: record.actions };
}

/** Gives a fault of the options or the position its path within the record. */
function readStart(record: { options?: unknown; position?: unknown }, key: 'options' | 'position'): Start {
  try {
    return readSource(record, CODE);
  } catch (cause) {
    if (!(cause instanceof InvalidInputError) || cause.code === CODE) throw cause;
    const { path, problem } = locate(cause, key);
    throw new InvalidInputError(cause.code === 'input-too-large' ? cause.code : CODE, path, problem, {
      cause,
    });
  }
}

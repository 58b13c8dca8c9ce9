import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { AnyState } from '../model/wide.js';
import { readPosition } from '../setup/create-position.js';
import { readOptions, type GameOptions } from '../setup/options.js';
import type { Position } from '../setup/position.js';

/** How a game began: dealt from options, or set up from a position. */
export type GameSource<R extends GameId = 'base'> =
  | {
      /** What {@link createGame} was given. */
      readonly options: GameOptions<R>;
      /** Absent beside `options`. */
      readonly position?: never;
    }
  | {
      /** What {@link createPosition} was given. */
      readonly position: Position<R>;
      /** Absent beside `position`. */
      readonly options?: never;
    };

/** A checked copy of a source, and the state in which it begins. */
export interface Start {
  readonly source: GameSource<RulesetId>;
  readonly state: AnyState;
}

export function readSource(given: { options?: unknown; position?: unknown }, code: InputErrorCode): Start {
  if (given.position === undefined) {
    if (given.options === undefined)
      throw new InvalidInputError(code, 'options', 'is missing, and there is no position in its place');
    const { options, state } = readOptions(given.options);
    return { source: { options }, state };
  }
  if (given.options !== undefined)
    throw new InvalidInputError(code, 'position', 'cannot be given together with options');
  const { position, state } = readPosition(given.position);
  return { source: { position }, state };
}

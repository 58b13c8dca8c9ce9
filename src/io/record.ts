import type { Action } from '../model/action.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { GameOptions } from './options.js';
import type { Position } from './position.js';

/** How a game began: dealt from options, or set up from a position. */
export type GameSource<R extends RulesetId = 'base'> =
  | { readonly options: GameOptions<R>; readonly position?: never }
  | { readonly position: Position<R>; readonly options?: never };

/** A whole game as its beginning and its actions. It holds the seed, and so gives both decks away. */
export type GameRecord<R extends RulesetId = 'base'> = GameSource<R> & {
  /** The version of this shape. */
  readonly format: 1;
  /** The revision of the ruleset under which the game was played. */
  readonly revision: 1;
  /** Every action in order, each `continue` included. */
  readonly actions: readonly Action<R>[];
};

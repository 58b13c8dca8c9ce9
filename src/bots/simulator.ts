import { InPlaceGame } from '../engine/in-place.js';
import type { Action } from '../model/action.js';
import type { GameState, Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyAction, AnyState, AnyTable } from '../model/wide.js';
import { listActions } from '../rules/referee.js';
import { sampleSecret } from './sample.js';

/** A symbol keeps the secret out of JSON. A #private field would too, but throws behind a proxy such as Vue's. */
const GAME = Symbol('game');

/** The same rules as `apply`, run in place on a private copy of a state: for playouts and tree search. */
export class Simulator<R extends GameId = 'base'> {
  /** The table as it is now, with no secret. It changes with every action; `view` makes a copy that lasts. */
  readonly table: Table<R>;
  private readonly [GAME]: InPlaceGame;

  /** Starts from a copy of a whole state, such as `sample` gives. */
  constructor(state: GameState<R>) {
    this[GAME] = new InPlaceGame(state as AnyState);
    this.table = this[GAME].table as AnyTable as Table<R>;
  }

  /** Every legal action, once each. Empty only when the game is over. */
  legalActions(): readonly Action<R>[] {
    return listActions(this[GAME]) as Action<R>[];
  }

  /**
   * Plays one action.
   * @throws {@link pandemic-rules!IllegalActionError} for anything but a legal action, and changes nothing then.
   */
  apply(action: Action<R>): void {
    this[GAME].apply(action as AnyAction);
  }

  /** An independent Simulator of the same game, with the same hidden cards. */
  clone(): Simulator<R> {
    // The constructor of a game in place takes another one, too.
    return new Simulator(this[GAME] as unknown as GameState<R>);
  }

  /** Deals the hidden cards anew, as `sample(this.table, seed)` would. The table stays as it is. */
  redeal(seed: string | number): void {
    this[GAME].chance.secret = sampleSecret(this[GAME], seed);
  }

  /** The frozen state that `apply` would have reached. */
  snapshot(): GameState<R> {
    return this[GAME].snapshot() as GameState<R>;
  }
}

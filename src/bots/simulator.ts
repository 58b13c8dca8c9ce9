import type { Draft } from 'immer';
import { shapeFault } from '../engine/action-shape.js';
import { rulesFor } from '../engine/guard.js';
import { refuse } from '../engine/messages.js';
import { copySecret, copyTable, ownState } from '../engine/ownership.js';
import type { Action } from '../model/action.js';
import { IllegalActionError } from '../model/errors.js';
import type { GameState, Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction, AnySecret, AnyState, AnyTable } from '../model/wide.js';
import type { Play } from '../rules/play.js';
import { judge, listActions, perform } from '../rules/referee.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { cloneSecret, cloneTable } from './clone.js';
import { sampleSecret } from './sample.js';

/** A game in plain objects that nothing outside refers to. */
class PlainPlay implements Play {
  readonly log = undefined;
  #secret: Draft<AnySecret>;
  /** Clones share their decks until one needs them: a search within a turn, or one that redeals, never does. */
  #sharesSecret = false;

  constructor(
    readonly table: Draft<AnyTable>,
    secret: Draft<AnySecret>,
    readonly ruleset: AnyRuleset,
  ) {
    this.#secret = secret;
  }

  get secret(): Draft<AnySecret> {
    if (this.#sharesSecret) this.secret = cloneSecret(this.#secret);
    return this.#secret;
  }

  set secret(secret: Draft<AnySecret>) {
    this.#secret = secret;
    this.#sharesSecret = false;
  }

  clone(): PlainPlay {
    const copy = new PlainPlay(cloneTable(this.table), this.#secret, this.ruleset);
    copy.#sharesSecret = this.#sharesSecret = true;
    return copy;
  }
}

/** The same rules as `apply`, run in place on a private copy of a state: for playouts and tree search. */
export class Simulator<R extends RulesetId = 'base'> {
  /** The table as it is now, with no secret. It changes with every action; `view` makes a copy that lasts. */
  readonly table: Table<R>;
  readonly #play: PlainPlay;

  /** Starts from a copy of a whole state, such as `sample` gives. */
  constructor(state: GameState<R>);
  constructor(from: AnyState | PlainPlay) {
    this.#play =
      from instanceof PlainPlay ? from : new PlainPlay(copyTable(from), copySecret(from), rulesFor(from));
    this.table = this.#play.table as AnyTable as Table<R>;
  }

  /** Every legal action, once each. Empty only when the game is over. */
  legalActions(): readonly Action<R>[];
  legalActions(): readonly AnyAction[] {
    return listActions(this.#play.table, this.#play.ruleset);
  }

  /**
   * Plays one action.
   * @throws {@link pandemic-rules!IllegalActionError} for anything but a legal action, and changes nothing then.
   */
  apply(action: Action<R>): void;
  apply(action: AnyAction): void {
    const { table, ruleset } = this.#play;
    const reason = shapeFault(action, ruleset, table.players.length) ?? judge(table, action, ruleset);
    if (reason) throw new IllegalActionError(refuse(reason));
    perform(this.#play, action);
  }

  /** An independent Simulator of the same game, with the same hidden cards. */
  clone(): Simulator<R> {
    const copy: unknown = this.#play.clone();
    return new Simulator(copy as GameState<R>);
  }

  /** Deals the hidden cards anew, as `sample(this.table, seed)` would. The table stays as it is. */
  redeal(seed: string | number): void {
    this.#play.secret = sampleSecret(this.#play.table, seed);
  }

  /** The frozen state that `apply` would have reached. */
  snapshot(): GameState<R>;
  snapshot(): AnyState {
    return ownState({ ...this.#play.table, secret: this.#play.secret });
  }
}

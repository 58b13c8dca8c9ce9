import type { Action } from '../model/action.js';
import type { Effect } from '../model/effect.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { GameState } from '../model/state.js';
import type { AnyAction, AnyEffect, AnyState } from '../model/wide.js';
import { SeededChance } from '../rules/decks/secret.js';
import type { EditableTable, Play, Rules } from '../rules/game.js';
import { listActions, perform } from '../rules/referee.js';
import { requireLegal, verdictOf } from './check.js';
import { commit } from './commit.js';
import { editableCopy } from './editable-copy.js';
import { rulesFor } from './guard.js';
import { ownState } from './ownership.js';

/** A new state, and what happened on the way to it. */
export interface Step<R extends GameId = 'base'> {
  /** The state afterwards. */
  readonly state: GameState<R>;
  /** What happened, causes before consequences. */
  readonly effects: Effect<R>[];
}

/** What `advance` did. */
export interface Advance<R extends GameId = 'base'> extends Step<R> {
  /** The `continue` actions that it applied, for the record. */
  readonly actions: Action<R>[];
}

/**
 * The reducer: a new frozen state, which shares what did not change.
 * @throws {@link IllegalActionError} for any value that is not a legal action.
 */
export function apply<R extends GameId>(state: GameState<R>, action: Action<NoInfer<R>>): GameState<R>;
export function apply(state: AnyState, action: AnyAction): AnyState {
  const game = new Transaction(state);
  return game.run(requireLegal(game, action));
}

/** Like {@link apply}, but a refused action gives the same state back, which makes it safe in `useReducer`. */
export function tryApply<R extends GameId>(state: GameState<R>, action: Action<NoInfer<R>>): GameState<R>;
export function tryApply(state: AnyState, action: AnyAction): AnyState {
  const game = new Transaction(state);
  const verdict = verdictOf(game, action);
  return verdict.ok ? game.run(verdict.action) : state;
}

/** Like {@link apply}, with what happened. */
export function step<R extends GameId>(state: GameState<R>, action: Action<NoInfer<R>>): Step<R>;
export function step(state: AnyState, action: AnyAction): Step<RulesetId> {
  const effects: AnyEffect[] = [];
  const game = new Transaction(state, effects);
  return { state: game.run(requireLegal(game, action)), effects };
}

/** Steps while `continue` is the only legal action: up to the next choice, or the end. */
export function advance<R extends GameId>(state: GameState<R>): Advance<R>;
export function advance(start: AnyState): Advance<RulesetId> {
  const actions: AnyAction[] = [];
  const effects: AnyEffect[] = [];
  for (let game = new Transaction(start, effects); ;) {
    const [action, other] = listActions(game);
    if (other || action?.type !== 'continue') return { state: game.before, actions, effects };
    game = new Transaction(game.run(action), effects);
    actions.push(action);
  }
}

/** A state opened for one action: a plain copy for the rules to check against and edit. */
export class Transaction implements Play {
  readonly table: EditableTable;
  readonly rules: Rules;
  readonly chance: SeededChance;
  readonly before: AnyState;

  constructor(
    state: AnyState,
    readonly log: AnyEffect[] | undefined = undefined,
  ) {
    this.before = ownState(state);
    this.rules = rulesFor(this.before);
    this.table = editableCopy(this.before, this.rules);
    this.chance = new SeededChance(this.before.secret);
  }

  /** Carries out an action that is known to be legal, and commits the copy as the next state. */
  run(action: AnyAction): AnyState {
    perform(this, action);
    return commit(this.before, this.table, this.chance.secret);
  }
}

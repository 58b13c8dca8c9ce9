import type { Action } from '../model/action.js';
import type { Effect } from '../model/effect.js';
import type { GameState } from '../model/state.js';
import type { GameId } from '../model/vocabulary.js';
import type { AnyAction, AnyEffect, AnyState, Known } from '../model/wide.js';
import { SeededChance } from '../rules/decks/secret.js';
import { editableCopy, type Rules } from '../rules/game.js';
import { listActions, perform } from '../rules/referee.js';
import { requireLegal, verdictOf } from './check.js';
import { commit } from './commit.js';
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
  const game = ownGame(state);
  return run(game, requireLegal(game, action));
}

/** Like {@link apply}, but a refused action gives the same state back, which makes it safe in `useReducer`. */
export function tryApply<R extends GameId>(state: GameState<R>, action: Action<NoInfer<R>>): GameState<R>;
export function tryApply(state: AnyState, action: AnyAction): AnyState {
  const game = ownGame(state);
  const verdict = verdictOf(game, action);
  return verdict.ok ? run(game, verdict.action) : state;
}

/** Like {@link apply}, with what happened. */
export function step<R extends GameId>(state: GameState<R>, action: Action<NoInfer<R>>): Step<R>;
export function step(state: AnyState, action: AnyAction): Step<Known> {
  const game = ownGame(state);
  const effects: AnyEffect[] = [];
  return { state: run(game, requireLegal(game, action), effects), effects };
}

/** Steps while `continue` is the only legal action: up to the next choice, or the end. */
export function advance<R extends GameId>(state: GameState<R>): Advance<R>;
export function advance(start: AnyState): Advance<Known> {
  const actions: AnyAction[] = [];
  const effects: AnyEffect[] = [];
  for (let game = ownGame(start); ;) {
    const [action, other] = listActions(game);
    if (other || action?.type !== 'continue') return { state: game.table, actions, effects };
    game = { ...game, table: run(game, action, effects) };
    actions.push(action);
  }
}

/** A trusted state with its rules. */
export interface OwnGame {
  readonly table: AnyState;
  readonly rules: Rules;
}

export function ownGame(state: AnyState): OwnGame {
  const table = ownState(state);
  return { table, rules: rulesFor(table) };
}

/** Carries out an action that is known to be legal. The rules edit a plain copy, which is then committed. */
export function run({ table: state, rules }: OwnGame, action: AnyAction, log?: AnyEffect[]): AnyState {
  const table = editableCopy(state);
  const chance = new SeededChance(state.secret);
  perform({ table, rules, chance, log }, action);
  return commit(state, Object.assign(table, { secret: chance.secret }));
}

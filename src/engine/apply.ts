import { Immer, type Draft } from 'immer';
import type { Action } from '../model/action.js';
import type { Effect } from '../model/effect.js';
import { IllegalActionError } from '../model/errors.js';
import type { GameState } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction, AnyEffect, AnySecret, AnyState } from '../model/wide.js';
import type { Play } from '../rules/play.js';
import { listActions, perform } from '../rules/referee.js';
import { rulesetById } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { check } from './check.js';
import { claim, ownState } from './ownership.js';

/** Our own instance, so that a host's `setAutoFreeze(false)` cannot thaw our states. */
const immer = /* @__PURE__ */ new Immer({ autoFreeze: true });

class DraftPlay implements Play {
  constructor(
    readonly table: Draft<AnyState>,
    readonly ruleset: AnyRuleset,
    readonly log: AnyEffect[] | undefined,
  ) {}

  /** Opened on demand, since most actions never touch a deck. */
  get secret(): Draft<AnySecret> {
    return this.table.secret;
  }
}

/** A new state, and what happened on the way to it. */
export interface Step<R extends RulesetId = 'base'> {
  /** The state afterwards. */
  readonly state: GameState<R>;
  /** What happened, causes before consequences. */
  readonly effects: Effect<R>[];
}

/** What `advance` did. */
export interface Advance<R extends RulesetId = 'base'> extends Step<R> {
  /** The `continue` actions that it applied, for the record. */
  readonly actions: Action<R>[];
}

/**
 * The reducer: a new frozen state, which shares what did not change.
 * @throws {@link IllegalActionError} for any value that is not a legal action.
 */
export function apply<R extends RulesetId>(state: GameState<R>, action: Action<NoInfer<R>>): GameState<R>;
export function apply(state: AnyState, action: AnyAction): AnyState {
  return checkAndRun(state, action, undefined);
}

/** Like {@link apply}, but a refused action gives the same state back, which makes it safe in `useReducer`. */
export function tryApply<R extends RulesetId>(state: GameState<R>, action: Action<NoInfer<R>>): GameState<R>;
export function tryApply(state: AnyState, action: AnyAction): AnyState {
  const before = ownState(state);
  const verdict = check(before, action);
  return verdict.ok ? run(before, verdict.action, undefined) : state;
}

/** Like {@link apply}, with what happened. */
export function step<R extends RulesetId>(state: GameState<R>, action: Action<NoInfer<R>>): Step<R>;
export function step(state: AnyState, action: AnyAction): Step<RulesetId> {
  const effects: AnyEffect[] = [];
  return { state: checkAndRun(state, action, effects), effects };
}

/** Steps while `continue` is the only legal action: up to the next choice, or the end. */
export function advance<R extends RulesetId>(state: GameState<R>): Advance<R>;
export function advance(start: AnyState): Advance<RulesetId> {
  const actions: AnyAction[] = [];
  const effects: AnyEffect[] = [];
  let state = ownState(start);
  for (;;) {
    const [action, other] = listActions(state, rulesetById(state.ruleset));
    if (other || action?.type !== 'continue') return { state, actions, effects };
    state = run(state, action, effects);
    actions.push(action);
  }
}

function checkAndRun(state: AnyState, action: AnyAction, log: AnyEffect[] | undefined): AnyState {
  const before = ownState(state);
  const verdict = check(before, action);
  if (!verdict.ok) throw new IllegalActionError(verdict);
  return run(before, verdict.action, log);
}

function run(state: AnyState, action: AnyAction, log: AnyEffect[] | undefined): AnyState {
  const ruleset = rulesetById(state.ruleset);
  return claim(immer.produce(state, (draft) => perform(new DraftPlay(draft, ruleset, log), action)));
}

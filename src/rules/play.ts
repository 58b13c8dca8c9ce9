import type { Draft } from 'immer';
import type { Reason } from '../model/refusal.js';
import type { ActionOf, AnyAction, AnyActionType, AnyEffect, AnySecret, AnyTable } from '../model/wide.js';
import type { AnyRuleset } from '../model/ruleset.js';

/**
 * A game that a rule may edit: an immer draft under `apply`, plain objects in a `Simulator`.
 * A rule copies what it takes from an action or puts into an effect, since immer would freeze the one and
 * revoke the other.
 */
export interface Play {
  readonly table: Draft<AnyTable>;
  readonly secret: Draft<AnySecret>;
  readonly ruleset: AnyRuleset;
  /** Absent when nobody asked for effects: `log?.push(…)` then does not even build one. */
  readonly log: AnyEffect[] | undefined;
}

/** One type of action. Its moment, its sender and its cost in actions or event card are the engine's concern. */
export interface ActionRule<T extends AnyActionType> {
  check(table: AnyTable, action: ActionOf<T>, ruleset: AnyRuleset): Reason | undefined;
  /** Carries out an action that `check` accepts. For an event, `holder` is the seat that played it. */
  perform(play: Play, action: ActionOf<T>, holder: number): void;
  /** Adds to `out` every action that `check` accepts, once each. */
  list(table: AnyTable, out: AnyAction[], ruleset: AnyRuleset): void;
}

/** Listings hand out the same frozen actions again and again, rather than build them each time. */
export function shared<A extends AnyAction>(action: A): A {
  return Object.freeze(action);
}

export function append(out: AnyAction[], actions: readonly AnyAction[]): void {
  for (const action of actions) out.push(action);
}

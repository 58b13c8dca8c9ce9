import { requireLegal } from '../engine/check.js';
import { commit } from '../engine/commit.js';
import { editableCopy } from '../engine/editable-copy.js';
import { rulesForPlay } from '../engine/guard.js';
import { view, type View } from '../engine/view.js';
import type { Action } from '../model/action.js';
import type { Effect } from '../model/effect.js';
import type { Need } from '../model/need.js';
import type { Table } from '../model/state.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { AnyAction, AnyEffect, AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { perform } from '../rules/referee.js';
import { ToldChance, Untold } from './told-chance.js';

/** The table afterwards and what happened, or what must first be told. */
export type Followed<R extends GameId = 'base'> =
  | { readonly done: true; readonly table: View<R>; readonly effects: Effect<R>[] }
  | { readonly done: false; readonly needs: Need<R> };

/**
 * Plays an action at a table that has no secret. `revealed` holds the cards that have come up for it so far, in
 * order. While it is too short, the answer is the next need: ask, append, and call again.
 * @throws {@link pandemic-rules!IllegalActionError} for any value that is not a legal action.
 * @throws {@link ImpossibleCardError} for a card that cannot have come up, or is left over.
 */
export function follow<R extends GameId>(
  table: Table<R>,
  action: Action<NoInfer<R>>,
  revealed?: readonly string[],
): Followed<R>;
export function follow(
  table: AnyTable,
  action: AnyAction,
  revealed: readonly string[] = [],
): Followed<RulesetId> {
  return followInto([], table, action, revealed);
}

/** The same, with a log that also holds what happened before a need. */
export function followInto(
  log: AnyEffect[],
  given: AnyTable,
  action: unknown,
  revealed: unknown,
): Followed<RulesetId> {
  const rules = rulesForPlay(given);
  const before: AnyTable = view(given);
  const legal = requireLegal({ table: before, rules }, action);
  return told(rules, revealed, log, (chance) => {
    const table = editableCopy(before, rules);
    perform({ table, rules, chance, log }, legal);
    return commit(before, table);
  });
}

/** Runs rules on what the players have told, as far as that goes. `run` returns a trusted table. */
export function told(
  rules: Rules,
  revealed: unknown,
  effects: AnyEffect[],
  run: (chance: ToldChance) => AnyTable,
): Followed<RulesetId> {
  const chance = new ToldChance(rules, revealed);
  try {
    const table = run(chance);
    chance.finish();
    return { done: true, table, effects };
  } catch (signal) {
    if (signal instanceof Untold) return { done: false, needs: signal.need };
    throw signal;
  }
}

// The planner as a hint button.
import type { RatedPlan } from '../../model/advice.js';
import type { GameId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { AnyTable } from '../../model/wide.js';
import { methodFor } from './method.js';
import { type AdviceOptions, readAdviceOptions } from './options.js';

/**
 * The best few ways to go on, the best first: it is what `plannerBot` with the same seed and effort would play.
 * There is just one if it wins or if nothing else is worth a thought, and none when the game is over.
 */
export function bestPlans<R extends GameId>(table: Table<R>, options?: AdviceOptions): RatedPlan<R>[];
export function bestPlans(table: AnyTable, options: AdviceOptions = {}): RatedPlan<GameId>[] {
  const method = methodFor(table);
  const { budget, top, seed } = readAdviceOptions(options);
  if (table.outcome) return [];
  const plans = method.think(table, budget, seed)!.plans(top);
  return plans.sort((a, b) => b.winChance - a.winChance);
}

/**
 * The chance, from 0 to 1, that the planner at its default effort wins from a table. It plays no rival plans on
 * through later turns, so it is quick. A win that it finds in this turn gives 1. In In the Lab and State of
 * Emergency it is a rough guess.
 */
export function winChance(table: Table<GameId>): number {
  const method = methodFor(table as AnyTable);
  return table.outcome ? Number(table.outcome.result === 'won') : method.estimate(table as AnyTable);
}

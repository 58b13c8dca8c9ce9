import type { Breadth } from './search/search.js';

/**
 * How hard `plannerBot` thinks. Effort is counted in work, so a slower machine makes the same moves.
 * `low` searches the turn alone. `medium` and `high` also try the best turns against sampled cards.
 */
export type PlannerEffort = 'low' | 'medium' | 'high';

export const EFFORTS: readonly PlannerEffort[] = ['low', 'medium', 'high'];

/** The work for one decision. */
export interface Budget {
  /** The search of the turn at hand. */
  readonly breadth: Breadth;
  /** How many of its best ends are raced against each other. */
  readonly rivals: number;
  /** How many futures each round of the race samples. */
  readonly rounds: readonly number[];
}

/** The search of a turn in a sampled future, and in training. */
export const GLANCE: Breadth = { lines: 3, ends: 12, spots: 4, hope: 0.2 };

export const BUDGETS: Readonly<Record<PlannerEffort, Budget>> = {
  low: { breadth: { lines: 16, ends: 120, spots: 16, hope: 1 }, rivals: 1, rounds: [] },
  medium: { breadth: { lines: 32, ends: 300, spots: 32, hope: 1.5 }, rivals: 12, rounds: [8, 14, 24, 32] },
  high: { breadth: { lines: 64, ends: 800, spots: 64, hope: 2 }, rivals: 32, rounds: [16, 32, 64, 128, 160] },
};

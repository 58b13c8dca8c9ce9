import type { Game } from '../compact/model.js';
import type { Breadth } from './search/search.js';

/**
 * How hard `plannerBot` thinks. Effort is counted in work, so a slower machine makes the same moves.
 * `low` searches the turn alone. `medium` and `high` also play the best turns on through sampled cards.
 */
export type PlannerEffort = 'low' | 'medium' | 'high';

export const EFFORTS: readonly PlannerEffort[] = ['low', 'medium', 'high'];

/** One round of a race between plans. */
export interface Round {
  /** The most plans that take part. */
  readonly field: number;
  /** The futures that each meets in the largest game. */
  readonly samples: number;
  /** The turns of other players that are played in each future. */
  readonly depth: number;
}

/** The seats times the cities of the largest game. A turn's search costs about in proportion to that product. */
const LARGEST_GAME = 4 * 48;

/** A smaller game gets more futures for the same work. */
export function samplesOf({ samples }: Round, { seats, board }: Game): number {
  return Math.round((samples * LARGEST_GAME) / (seats * board.cities.length));
}

/** The work for one decision. */
export interface Budget {
  /** The search of the turn at hand. */
  readonly breadth: Breadth;
  /** The race between its best ends, and the race between the answers to any other decision. */
  readonly turnRace: readonly Round[];
  readonly cardRace: readonly Round[];
  /**
   * How much better this effort plays than the self-play that the network foretells: in log-odds, for each square
   * root of a turn that is left. It corrects the chance to win, and changes no move.
   */
  readonly logOddsBonus: number;
}

/** The search of a turn in a sampled future, and in training. */
export const ROLLOUT_BREADTH: Breadth = { lines: 3, ends: 12, spots: 4, pruningMargin: 0.2 };

export const BUDGETS: Readonly<Record<PlannerEffort, Budget>> = {
  low: {
    breadth: { lines: 10, ends: 60, spots: 10, pruningMargin: 0.6 },
    turnRace: [],
    cardRace: [],
    logOddsBonus: 0.07,
  },
  medium: {
    breadth: { lines: 20, ends: 160, spots: 20, pruningMargin: 1 },
    turnRace: [
      { field: 11, samples: 3, depth: 1 },
      { field: 5, samples: 3, depth: 2 },
      { field: 3, samples: 4, depth: 2 },
      { field: 2, samples: 5, depth: 3 },
    ],
    cardRace: [
      { field: 4, samples: 4, depth: 2 },
      { field: 2, samples: 6, depth: 2 },
    ],
    logOddsBonus: 0.26,
  },
  high: {
    breadth: { lines: 48, ends: 600, spots: 48, pruningMargin: 2 },
    turnRace: [
      { field: 40, samples: 5, depth: 1 },
      { field: 14, samples: 10, depth: 2 },
      { field: 7, samples: 14, depth: 3 },
      { field: 3, samples: 28, depth: 4 },
    ],
    cardRace: [
      { field: 8, samples: 10, depth: 2 },
      { field: 3, samples: 24, depth: 3 },
    ],
    logOddsBonus: 0.3,
  },
};

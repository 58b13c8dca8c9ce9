import type { Model } from '../compact/model.js';
import { turnsLeftIn } from './deck-odds.js';
import { addLogOdds } from './log-odds.js';
import type { Width } from './on-rules/search.js';
import { profileOf } from './profiles.js';
import type { Breadth } from './search/search.js';

/**
 * How hard `plannerBot` thinks. Effort is counted in work, so a slower machine makes the same moves.
 * `low` searches the turn alone, unless it could be the last. `medium` and `high` also play the best turns on through sampled cards.
 */
export type PlannerEffort = 'low' | 'medium' | 'high';

export const EFFORTS: readonly PlannerEffort[] = ['low', 'medium', 'high'];

/** One round of a race between plans. */
export interface Round {
  /** The most plans that take part. */
  readonly field: number;
  /** The futures that each meets in an even game of four on the world board. */
  readonly samples: number;
  /** The turns of other players that are played in each future. */
  readonly depth: number;
}

/** The work for one decision in a game that the compact model does not play. */
export interface RulesBudget {
  readonly width: Width;
  /** A depth of 0 rates the table as the next turn starts, and one of 1 searches that turn. */
  readonly turnRace: readonly Round[];
  readonly cardRace: readonly Round[];
  readonly raceSteps: number;
}

/** The work for one decision. */
export interface Budget {
  /** The search of the turn at hand. */
  readonly breadth: Breadth;
  /** The race between its best ends, and the race between the answers to any other decision. */
  readonly turnRace: readonly Round[];
  readonly cardRace: readonly Round[];
  /** The most steps of work for a race. */
  readonly raceSteps: number;
  /** Whether there is a race only when the game could end within two turns. */
  readonly racesOnlyInDanger: boolean;
  /**
   * How much better this effort plays than the self-play that the network foretells: in log-odds, for each square
   * root of a turn that is left. It corrects the chance to win, and changes no move.
   */
  readonly logOddsBonus: number;
  readonly onRules: RulesBudget;
}

/** The search of a turn in a sampled future, and in training. */
export const ROLLOUT_BREADTH: Breadth = { lines: 3, ends: 12, spots: 4, pruningMargin: 0.2 };

export const BUDGETS: Readonly<Record<PlannerEffort, Budget>> = {
  low: {
    breadth: { lines: 10, ends: 60, spots: 10, pruningMargin: 0.6 },
    turnRace: [{ field: 4, samples: 4, depth: 1 }],
    cardRace: [{ field: 5, samples: 4, depth: 1 }],
    raceSteps: 150_000,
    racesOnlyInDanger: true,
    logOddsBonus: 0.12,
    onRules: {
      width: { lines: 3, finished: 4, plays: 2, others: 10, ends: 24 },
      turnRace: [],
      cardRace: [{ field: 5, samples: 8, depth: 0 }],
      raceSteps: 150_000,
    },
  },
  medium: {
    breadth: { lines: 20, ends: 160, spots: 20, pruningMargin: 1 },
    turnRace: [
      { field: 12, samples: 3, depth: 1 },
      { field: 8, samples: 2, depth: 2 },
      { field: 5, samples: 4, depth: 2 },
      { field: 3, samples: 3, depth: 3 },
      { field: 2, samples: 4, depth: 3 },
    ],
    cardRace: [
      { field: 5, samples: 4, depth: 2 },
      { field: 2, samples: 6, depth: 2 },
    ],
    raceSteps: 500_000,
    racesOnlyInDanger: false,
    logOddsBonus: 0.3,
    onRules: {
      width: { lines: 4, finished: 6, plays: 3, others: 12, ends: 40 },
      turnRace: [
        { field: 10, samples: 4, depth: 1 },
        { field: 5, samples: 6, depth: 1 },
        { field: 2, samples: 8, depth: 1 },
      ],
      cardRace: [{ field: 5, samples: 16, depth: 0 }],
      raceSteps: 500_000,
    },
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
    raceSteps: 2_000_000,
    racesOnlyInDanger: false,
    logOddsBonus: 0.36,
    onRules: {
      width: { lines: 10, finished: 16, plays: 6, others: 24, ends: 120 },
      turnRace: [
        { field: 24, samples: 8, depth: 1 },
        { field: 10, samples: 16, depth: 1 },
        { field: 4, samples: 32, depth: 1 },
      ],
      cardRace: [{ field: 8, samples: 48, depth: 0 }],
      raceSteps: 2_000_000,
    },
  },
};

/** Turns the network's chance to win into that of an effort. */
export function calibrated(value: number, root: Model, { logOddsBonus }: Budget): number {
  const extra = profileOf(root.game).logOddsBonus;
  return addLogOdds(value, (logOddsBonus + extra) * Math.sqrt(turnsLeftIn(root)));
}

/** The seats times the cities of a game of four on the world board. A turn's search costs about in proportion. */
const FULL_SIZE = 4 * 48;
const MOST_SCALE = 3.5;

/**
 * Fits a race to the table. A smaller game gets more futures for the same work, and a game that is all but won or
 * lost gets fewer, since a better move changes little there.
 */
export function scaled(rounds: readonly Round[], { game }: Model, chance: number): Round[] {
  // Fewer players win more often, so the cut below would leave much of their work unspent.
  const size = Math.min(MOST_SCALE, (FULL_SIZE / (game.seats * game.board.cities.length)) * (4 / game.seats));
  const scale = (size / profileOf(game).cost) * (4 * chance * (1 - chance)) ** 0.5;
  return rounds.flatMap((round, index) => {
    const samples = Math.round(round.samples * scale);
    return samples === 0 && index > 0 ? [] : [{ ...round, samples: Math.max(1, samples) }];
  });
}

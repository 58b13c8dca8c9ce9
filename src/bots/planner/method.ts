// The two ways in which the planner thinks: on the compact model where that plays the game, and else on the rules.
import type { RatedPlan } from '../../model/advice.js';
import type { GameId } from '../../model/games.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import { misfitOf } from '../compact/fit.js';
import type { Budget } from './efforts.js';
import { ON_MODEL } from './on-model.js';
import { ON_RULES } from './on-rules/index.js';
import type { PlayedTurn } from './played-turns.js';

/** No table that a method is given is over. */
export interface Method {
  /** There is nothing to think about for a seat that can send nothing. */
  think(table: AnyTable, budget: Budget, seed: string, seat?: number): Thought | undefined;
  /** A quick estimate of the chance to win at the default effort. */
  estimate(table: AnyTable): number;
  /** Lets a turn and the planner's own meet the same futures, unless they end alike. */
  weigh(turn: PlayedTurn, budget: Budget, seed: string): Weighing | undefined;
}

/** The thinking about one table. Its chances take samples of their own, so they are worked out when asked for. */
export interface Thought {
  /** The best way on, up to and with the action that reveals a card. */
  readonly actions: readonly AnyAction[];
  winChance(): number;
  /** The best way and others that differ from it. */
  plans(count: number): RatedPlan<GameId>[];
}

export interface Weighing {
  readonly best: Weighed & Pick<RatedPlan<GameId>, 'plan'>;
  readonly played: Weighed;
  /** Turns the mean of some results into a chance to win. */
  calibrated(value: number): number;
}

interface Weighed extends Pick<RatedPlan<GameId>, 'reasons'> {
  /** The value that it left in each future. */
  readonly results: readonly number[];
}

/** It refuses what is no table. */
export function methodFor(table: AnyTable): Method {
  return misfitOf(table) === undefined ? ON_MODEL : ON_RULES;
}

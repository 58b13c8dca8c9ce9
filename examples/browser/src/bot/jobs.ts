// What the page asks of the planner. None of it looks at a secret, so it serves a real table too.
import { toPosition, type GameId } from 'pandemic-rules';
import { bestPlans, plannerBot, reviewGame, type RatedPlan, type ReviewedTurn } from 'pandemic-rules/bots';
import type { Action, Table } from '../game/types';

/** The table before a turn, and the turn's actions. */
export interface Turn {
  readonly before: Table;
  readonly actions: Action[];
}

const TURNS_SHOWN = 3;
const bot = plannerBot('browser');

export const jobs = {
  move: (table: Table): Action => bot.choose(table),
  hint: (table: Table): RatedPlan<GameId>[] => bestPlans(table),
  /** A journal has no record, so each turn of either mode is reviewed as a record of its own. */
  review: (turns: readonly Turn[]): (ReviewedTurn<GameId> & Turn)[] =>
    turns
      .flatMap((turn) =>
        reviewGame({ format: 1, revision: 1, position: toPosition(turn.before), actions: turn.actions }).map(
          (reviewed) => ({ ...turn, ...reviewed }),
        ),
      )
      .sort((a, b) => b.cost - a.cost)
      .slice(0, TURNS_SHOWN),
};

export type Job = keyof typeof jobs;
export type Question<J extends Job> = Parameters<(typeof jobs)[J]>[0];
export type Answer<J extends Job> = ReturnType<(typeof jobs)[J]>;

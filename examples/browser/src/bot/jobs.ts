// What the page asks of the planner. A hint gets a table with no secret, so it serves a real table too.
import type { GameId } from 'pandemic-rules';
import {
  bestPlans,
  canAdvise,
  plannerBot,
  reviewGame,
  type RatedPlan,
  type ReviewedTurn,
} from 'pandemic-rules/bots';
import type { Action, GameRecord, Journal, Table } from '../game/types';

/** A plan with no chance is the bot's next move, in a game that it cannot rate. */
export type Advice = Pick<RatedPlan<GameId>, 'plan'> & Partial<RatedPlan<GameId>>;

const TURNS_SHOWN = 3;
const bot = plannerBot('browser');

export const jobs = {
  move: (table: Table): Action => bot.choose(table),
  hint: (table: Table): Advice[] => (canAdvise(table) ? bestPlans(table) : [{ plan: [bot.choose(table)] }]),
  review: (game: GameRecord | Journal): ReviewedTurn<GameId>[] => reviewGame(game).slice(0, TURNS_SHOWN),
};

export type Job = keyof typeof jobs;
export type Question<J extends Job> = Parameters<(typeof jobs)[J]>[0];
export type Answer<J extends Job> = ReturnType<(typeof jobs)[J]>;

// What the page asks of the planner. A hint gets a table with no secret, so it serves a real table too.
import type { GameId } from 'pandemic-rules';
import { bestPlans, plannerBot, reviewGame, type RatedPlan, type ReviewedTurn } from 'pandemic-rules/bots';
import type { Action, GameRecord, Journal, Table } from '../game/types';

export type Advice = RatedPlan<GameId>;

const TURNS_SHOWN = 3;
const bot = plannerBot('browser');

export const jobs = {
  move: (table: Table): Action => bot.choose(table),
  hint: (table: Table): Advice[] => bestPlans(table),
  review: (game: GameRecord | Journal): ReviewedTurn<GameId>[] => reviewGame(game).slice(0, TURNS_SHOWN),
};

export type Job = keyof typeof jobs;
export type Question<J extends Job> = Parameters<(typeof jobs)[J]>[0];
export type Answer<J extends Job> = ReturnType<(typeof jobs)[J]>;

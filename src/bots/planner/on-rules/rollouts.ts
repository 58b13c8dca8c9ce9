// Plays the cards of a turn on the rules, in sampled futures.
import type { AnyAction } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { whyIllegal } from '../../../rules/referee.js';
import { greedyShortlist } from '../../greedy/greedy-bot.js';
import { chanceOf } from '../log-odds.js';
import { ESTIMATE_STEPS, Steps } from '../work.js';
import type { Judge } from './judge.js';
import { Line } from './line.js';
import { RulesSearch, type Width } from './search.js';
import { listAnswers } from './shortlist.js';

const WAITS: readonly AnyAction[] = [{ type: 'continue' }, { type: 'pass' }];

/** The search of a turn in a sampled future. */
const NARROW: Width = { lines: 1, finished: 1, plays: 0, others: 3, ends: 8 };

/** A way to go on, up to the next card. */
export interface Option {
  readonly actions: readonly AnyAction[];
  /** The table before any card is drawn, and the action that is yet to be taken there. */
  readonly end: Line;
  readonly last?: AnyAction;
  /** What is thought of it before any sample, in log-odds. */
  readonly prior: number;
}

/** The action that does nothing, if no choice is owed. */
export function waitAt(game: Game): AnyAction | undefined {
  return WAITS.find((action) => !whyIllegal(game, action));
}

/** The chance to win that an option leaves in one future: as the next turn starts, or after a search of that turn. */
export function rollOut(judge: Judge, { end, last }: Option, seed: string, depth: number): number {
  const line = Line.dealt(end, seed).play(last ? [last] : []);
  judge.work.add(Steps.dealtTable);
  while (!line.table.outcome && line.table.turn.number === end.table.turn.number)
    line.play([waitAt(line) ?? greedyShortlist(line, listAnswers(line))[0]!]);
  if (line.table.outcome) return Number(line.table.outcome.result === 'won');
  return chanceOf(end.luck + (depth > 0 ? logOddsOfTurn(judge, line, seed) : judge.logOddsBeforeTurn(line)));
}

/** Whether cures are so unlike the model's that its search of a turn would mislead. */
export function needsRulesSearch({ table }: Game): boolean {
  return table.lab !== undefined || table.factories !== undefined;
}

/** The log-odds of winning after a quick search of the turn at hand. */
export function logOddsOfTurn(judge: Judge, line: Line, seed: string): number {
  if (!needsRulesSearch(line)) return judge.logOddsOnModel(line);
  const best = new RulesSearch(judge, NARROW, seed).run(line)[0]!;
  return judge.logOdds(best) + best.luck;
}

/** What an option leaves in each of some futures: fewer than `samples`, if the work runs out, but at least one. */
export function resultsOf(judge: Judge, option: Option, seed: string, samples: number): number[] {
  const results: number[] = [];
  judge.allow(ESTIMATE_STEPS);
  do results.push(rollOut(judge, option, `${seed} ${results.length}`, 1));
  while (results.length < samples && !judge.work.isSpent);
  return results;
}

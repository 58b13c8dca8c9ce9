// The planner's method for any game that the compact model does not play.
import { gameOf } from '../../../engine/guard.js';
import type { AnyAction, AnyTable } from '../../../model/wide.js';
import type { Game } from '../../../rules/game.js';
import { isBeforeDraw } from '../../../rules/table.js';
import { stateKey } from '../../state-key.js';
import type { Budget } from '../efforts.js';
import { addLogOdds, chanceOf } from '../log-odds.js';
import type { Method, Thought, Weighing } from '../method.js';
import { different, firstOfEach, planOf } from '../plans.js';
import type { PlayedTurn } from '../played-turns.js';
import { ESTIMATE_STEPS } from '../work.js';
import { Judge } from './judge.js';
import { Line } from './line.js';
import { deedsOf } from './options.js';
import { RulesRanking } from './ranking.js';
import { reasonsOnRules } from './reasons.js';
import { logOddsOfTurn, resultsOf, type Option } from './rollouts.js';

/** The futures behind a chance to win, and those that both ways to play a reviewed turn meet. */
const CHANCE_SAMPLES = 8;
const REVIEW_SAMPLES = 24;

export const ON_RULES: Method = { think, estimate, weigh };

function think(table: AnyTable, budget: Budget, seed: string, seat?: number): Thought | undefined {
  const game = gameOf(table);
  const { options } = new RulesRanking(game, budget.onRules, seed, seat);
  const [best] = options;
  if (!best) return undefined;
  const winChance = (): number => meanOf(resultsOf(new Judge(game), best, `${seed} chance`, CHANCE_SAMPLES));
  return {
    actions: best.actions,
    winChance,
    plans(count) {
      const chance = winChance();
      const distinct = firstOfEach(options, ({ actions }) => JSON.stringify(actions));
      return different(distinct, count, ({ actions }) => deedsOf(game, actions)).map((option) => ({
        plan: planOf(table, option.actions),
        winChance: addLogOdds(chance, Math.min(0, option.prior - best.prior)),
        reasons: reasonsOf(game, option.actions),
      }));
    },
  };
}

/** A last action that draws a card is left out, unless it is a cure. */
function reasonsOf(game: Game, actions: readonly AnyAction[]): ReturnType<typeof reasonsOnRules> {
  const plan = planOf(game.table, actions).filter(({ type }) => type !== 'continue');
  const whole = Line.dealt(game, 'reasons').play(plan);
  const cures = plan.some(({ type }) => game.rules.actionRules[type].cures);
  const known =
    cures || whole.certain === Infinity ? whole : Line.dealt(game, 'reasons').play(plan.slice(0, -1));
  return reasonsOnRules(game, known, plan);
}

function estimate(table: AnyTable): number {
  const game = gameOf(table);
  const [judge, root] = [new Judge(game).allow(ESTIMATE_STEPS), Line.dealt(game, 'estimate')];
  if (isBeforeDraw(table)) return chanceOf(logOddsOfTurn(judge, root, 'estimate'));
  return meanOf(resultsOf(judge, { actions: [], end: root, prior: 0 }, 'estimate', CHANCE_SAMPLES));
}

function weigh(
  { index, before, actions, after }: PlayedTurn,
  budget: Budget,
  seed: string,
): Weighing | undefined {
  const game = gameOf(before);
  const best = new RulesRanking(game, budget.onRules, seed).options[0]!;
  const played: Option = { actions, end: Line.dealt(gameOf(after), seed), prior: 0 };
  const keyOf = ({ end: { table } }: Option): string =>
    stateKey({ ...table, turn: { ...table.turn, phase: 'draw', actionsLeft: 0 } });
  if (keyOf(best) === keyOf(played)) return undefined;
  const results = (option: Option): number[] =>
    resultsOf(new Judge(game), option, `${seed} review ${index}`, REVIEW_SAMPLES);
  return {
    best: {
      plan: planOf(before, best.actions),
      results: results(best),
      reasons: reasonsOf(game, best.actions),
    },
    played: { results: results(played), reasons: reasonsOnRules(game, played.end, actions) },
    calibrated: (value) => value,
  };
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

import * as v from 'valibot';
import { rulesForPlay } from '../../engine/guard.js';
import { conform, oneOf, sparse } from '../../input/schema.js';
import type { Action } from '../../model/action.js';
import { RulesError } from '../../model/errors.js';
import type { Table } from '../../model/state.js';
import type { RulesetId } from '../../model/vocabulary.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { UniversalBot } from '../bot.js';
import { checkSeed } from '../seed.js';
import { type Budget, BUDGETS, EFFORTS, type PlannerEffort } from './efforts.js';
import { readTable } from '../compact/read.js';
import { makePlan, type Plan } from './plan.js';
import { evaluatorOf } from './weights/index.js';

export type { PlannerEffort };

/** The options of `plannerBot`. */
export interface PlannerOptions {
  /** How hard to think. The default is `medium`. */
  readonly effort?: PlannerEffort;
}

/** What the planner means to do, and how it rates the game. */
export interface PlannerExplanation<R extends RulesetId = 'base'> {
  /**
   * The actions that it would send from here, the first being what `choose` returns. During a turn they run up to
   * the draw. At any other decision there is one. Empty when the game is over.
   */
  readonly plan: Action<R>[];
  /** Its estimate, from 0 to 1, of the chance that it wins if it plays on from here. */
  readonly winChance: number;
}

/** A bot that plays any ruleset, and can say what it is thinking. */
export interface PlannerBot extends UniversalBot {
  /** The plan for the turn and the chance to win. Asking changes no later choice. */
  explain<R extends RulesetId>(table: Table<R>): PlannerExplanation<R>;
}

/**
 * The strongest built-in bot. It plays the whole team and sees only the table.
 * The same seed, effort and sequence of tables give the same actions.
 */
export function plannerBot(seed: string | number, options: PlannerOptions = {}): PlannerBot {
  const planner = new Planner(String(checkSeed(seed)), budgetOf(options));
  return {
    choose: <R extends RulesetId>(table: Table<R>) => planner.choose(table as AnyTable) as Action<R>,
    explain: <R extends RulesetId>(table: Table<R>) =>
      planner.explain(table as AnyTable) as PlannerExplanation<R>,
  };
}

/** A plan, and how many of its steps are behind. */
interface Place {
  readonly plan: Plan;
  readonly step: number;
}

class Planner {
  private readonly seed: string;
  private readonly budget: Budget;
  /** The plan of the last choice. It is followed for as long as the tables are those that it foresaw. */
  private followed: Plan | undefined;
  /** The last plan made, kept only so that `choose` after `explain` does not think twice. */
  private latest: Plan | undefined;

  constructor(seed: string, budget: Budget) {
    this.seed = seed;
    this.budget = budget;
  }

  choose(table: AnyTable): AnyAction {
    if (outcomeOf(table))
      throw new RulesError('game-over', 'The game is over: there is no action to choose.');
    const { plan, step } = this.placeOf(table);
    this.followed = plan;
    return copyOf(plan.steps[step]!.action);
  }

  explain(table: AnyTable): PlannerExplanation<RulesetId> {
    const outcome = outcomeOf(table);
    if (outcome) return { plan: [], winChance: Number(outcome.result === 'won') };
    const { plan, step } = this.placeOf(table);
    const actions = plan.steps.slice(step).map(({ action }) => copyOf(action));
    return {
      plan: actions.filter(({ type }, index) => index === 0 || type !== 'continue'),
      winChance: plan.winChance(),
    };
  }

  private placeOf(table: AnyTable): Place {
    const model = readTable(table);
    const fingerprint = model.fingerprint();
    const step = this.followed?.steps.findIndex((each) => each.fingerprint === fingerprint) ?? -1;
    if (this.followed && step >= 0) return { plan: this.followed, step };
    if (this.latest?.steps[0]?.fingerprint !== fingerprint) {
      this.latest = makePlan(evaluatorOf(table.ruleset), model, this.budget, this.seed);
    }
    return { plan: this.latest, step: 0 };
  }
}

/** The caller may change what it is given, and a plan's actions are given out more than once. */
function copyOf(action: AnyAction): AnyAction {
  return JSON.parse(JSON.stringify(action));
}

function budgetOf(options: unknown): Budget {
  const schema = sparse({ effort: v.optional(oneOf(EFFORTS, 'an effort')) });
  const { effort = 'medium' } = conform(schema, options, 'invalid-argument', ['options']);
  return BUDGETS[effort];
}

function outcomeOf(table: AnyTable): AnyTable['outcome'] {
  rulesForPlay(table);
  return table.outcome;
}

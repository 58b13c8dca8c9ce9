import type { Action } from '../../model/action.js';
import { InvalidInputError } from '../../model/errors.js';
import type { Table } from '../../model/state.js';
import type { GameId } from '../../model/games.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { UniversalBot } from '../bot.js';
import { actionOf } from '../compact/actions.js';
import { waitsFor } from '../compact/facts.js';
import { isSamePosition } from '../compact/hash.js';
import type { Model } from '../compact/model.js';
import { readTable } from '../compact/read.js';
import { checkSeed } from '../seed.js';
import { canAdvise, winChance } from './advice.js';
import { isInTurn, movesOutOfTurn } from './candidates.js';
import type { Budget } from './efforts.js';
import { fallbackBot, noActionFor, readRatedTable } from './fallback.js';
import { type PlannerOptions, readPlannerOptions } from './options.js';
import { Ranking } from './plan.js';
import { actionsOf, type Step, stepsOf } from './steps.js';

/** What the planner means to do, and how it rates the game. */
export interface PlannerExplanation<R extends GameId = 'base'> {
  /**
   * The actions that it would send from here, the first being what `choose` returns. During a turn they run up to
   * the draw. At any other decision there is one. Empty when the game is over. With a `seat`, they stop where
   * another seat must choose, and there are none if that seat can send nothing.
   */
  readonly plan: Action<R>[];
  /** Its estimate, from 0 to 1, of the chance that it wins if it plays on from here. */
  readonly winChance: number;
}

/** A bot that plays any game, and can say what it is thinking. */
export interface PlannerBot extends UniversalBot {
  /**
   * The plan for the turn and the chance to win. Asking changes no later choice.
   * @throws {@link pandemic-rules!InvalidInputError} unless {@link canAdvise}.
   */
  explain<R extends GameId>(table: Table<R>): PlannerExplanation<R>;
}

/**
 * The strongest built-in bot. It plays any game, for the whole team or for one `seat`, and sees only the table.
 * The same seed, effort and sequence of tables give the same actions. Unless {@link canAdvise}, it plays as
 * `greedyBot` does.
 */
export function plannerBot(seed: string | number, options: PlannerOptions = {}): PlannerBot {
  const text = String(checkSeed(seed));
  const { budget, seat } = readPlannerOptions(options);
  const planner = new Planner(text, budget, seat);
  return {
    choose: <R extends GameId>(table: Table<R>) => planner.choose(table as AnyTable) as Action<R>,
    explain: <R extends GameId>(table: Table<R>) =>
      planner.explain(table as AnyTable) as PlannerExplanation<R>,
  };
}

interface Plan {
  readonly ranking: Ranking;
  readonly steps: readonly Step[];
}

class Planner {
  private readonly seed: string;
  private readonly budget: Budget;
  private readonly seat: number | undefined;
  private readonly fallback: UniversalBot;
  /** The plan of the last choice. It is followed for as long as the tables are those that it foresaw. */
  private followed: Plan | undefined;
  /** The last plan made, kept only so that `choose` after `explain` does not think twice. */
  private latest: Plan | undefined;

  constructor(seed: string, budget: Budget, seat: number | undefined) {
    this.seed = seed;
    this.budget = budget;
    this.seat = seat;
    this.fallback = fallbackBot(seed, seat);
  }

  choose(table: AnyTable): AnyAction {
    const fits = canAdvise(table);
    this.needSeat(table);
    if (!fits) return this.fallback.choose(table);
    const model = readTable(table, this.seat !== undefined);
    const plan = model.isOver() ? undefined : this.planFor(model);
    if (!plan) throw noActionFor(this.seat, table);
    this.followed = plan;
    return actionOf(model, stepsFrom(plan, model)[0]!.move);
  }

  explain(table: AnyTable): PlannerExplanation<GameId> {
    const model = readRatedTable(table, this.seat !== undefined);
    this.needSeat(table);
    if (model.isOver()) return { plan: [], winChance: Number(model.isWon()) };
    const plan = this.planFor(model);
    if (!plan) return { plan: [], winChance: winChance(table) };
    const steps = stepsFrom(plan, model);
    const foreign = steps.findIndex(
      (step, index) => index > 0 && !(isInTurn(model) && this.isAsked(step.model)),
    );
    return {
      plan: actionsOf(foreign < 0 ? steps : steps.slice(0, foreign)),
      winChance: plan.ranking.winChance(),
    };
  }

  private needSeat({ players }: AnyTable): void {
    if (this.seat === undefined || this.seat < players.length) return;
    throw new InvalidInputError('invalid-argument', 'options.seat', `this game has no seat ${this.seat}`);
  }

  private isAsked(model: Model): boolean {
    return this.seat === undefined || waitsFor(model) === this.seat;
  }

  /** There is none for a seat that can send nothing. */
  private planFor(model: Model): Plan | undefined {
    if (this.isAsked(model) && this.followed && stepsFrom(this.followed, model).length > 0)
      return this.followed;
    if (this.latest && isSamePosition(this.latest.steps[0]!.model, model)) return this.latest;
    const given = this.isAsked(model) ? undefined : movesOutOfTurn(model, this.seat!);
    if (given?.length === 0) return undefined;
    const ranking = new Ranking(model, this.budget, this.seed, given);
    const steps = stepsOf(model, ranking.candidates[0]!.moves);
    return (this.latest = { ranking, steps });
  }
}

/** What is left of a plan at a position. Nothing, if the plan did not foresee it. */
function stepsFrom({ steps }: Plan, model: Model): Step[] {
  const index = steps.findIndex((step) => isSamePosition(step.model, model));
  return index < 0 ? [] : steps.slice(index);
}

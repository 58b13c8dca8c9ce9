import { editableCopy } from '../../engine/editable-copy.js';
import { gameOf } from '../../engine/guard.js';
import type { Action } from '../../model/action.js';
import { InvalidInputError, RulesError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { decisionOf } from '../../rules/turn/waiting.js';
import type { UniversalBot } from '../bot.js';
import { checkSeed } from '../seed.js';
import { stateKey } from '../state-key.js';
import { winChance } from './advice.js';
import type { Budget } from './efforts.js';
import { methodFor, type Thought } from './method.js';
import { Line } from './on-rules/line.js';
import { readPlannerOptions, type PlannerOptions } from './options.js';
import { copyOf, planOf } from './plans.js';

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
  /** The plan for the turn and the chance to win. Asking changes no later choice. */
  explain<R extends GameId>(table: Table<R>): PlannerExplanation<R>;
}

/**
 * The strongest built-in bot. It plays any game, for the whole team or for one `seat`, and sees only the table.
 * The same seed, effort and sequence of tables give the same actions.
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

/** One action of a plan, the key of the table that it is meant for, and whether that table waits for this bot. */
interface Step {
  readonly action: AnyAction;
  readonly key: string;
  readonly isAsked: boolean;
}

interface Plan {
  readonly thought: Thought;
  readonly steps: readonly Step[];
}

class Planner {
  private readonly seed: string;
  private readonly budget: Budget;
  private readonly seat: number | undefined;
  /** What is left of the plan of the last choice. It is followed for as long as the tables are those that it foresaw. */
  private followed: Plan | undefined;
  /** The last plan made, kept only so that `choose` after `explain` does not think twice. */
  private latest: Plan | undefined;

  constructor(seed: string, budget: Budget, seat: number | undefined) {
    this.seed = seed;
    this.budget = budget;
    this.seat = seat;
  }

  choose(table: AnyTable): AnyAction {
    const game = this.read(table);
    const plan = this.planFor(game);
    if (!plan) throw this.noActionAt(game);
    this.followed = plan;
    return copyOf(plan.steps[0]!.action);
  }

  explain(table: AnyTable): PlannerExplanation<GameId> {
    const plan = this.planFor(this.read(table));
    if (!plan) return { plan: [], winChance: winChance(table) };
    const foreign = plan.steps.findIndex(({ isAsked }, index) => index > 0 && !isAsked);
    const actions = plan.steps
      .slice(0, foreign < 0 ? undefined : foreign)
      .map(({ action }) => copyOf(action));
    return { plan: planOf(table, actions), winChance: plan.thought.winChance() };
  }

  /** A copy with no secret, which lasts although the caller's table may change. */
  private read(table: AnyTable): Game {
    const { rules } = gameOf(table);
    if (this.seat === undefined || this.seat < table.players.length)
      return { rules, table: editableCopy(table, rules) };
    throw new InvalidInputError('invalid-argument', 'options.seat', `this game has no seat ${this.seat}`);
  }

  /** There is none when the game is over, nor for a seat that can send nothing. */
  private planFor(game: Game): Plan | undefined {
    const { followed, latest } = this;
    if (game.table.outcome) return undefined;
    const key = stateKey(game.table);
    const foreseen = followed?.steps.findIndex((step) => step.key === key && step.isAsked) ?? -1;
    if (followed && foreseen >= 0) return { ...followed, steps: followed.steps.slice(foreseen) };
    if (latest?.steps[0]!.key === key) return latest;
    const thought = methodFor(game.table).think(game.table, this.budget, this.seed, this.seat);
    return thought && (this.latest = { thought, steps: this.stepsOf(game, thought.actions) });
  }

  /** Only the last action can reveal a card, so any deal of the hidden ones gives the same tables. */
  private stepsOf(game: Game, actions: readonly AnyAction[]): Step[] {
    const line = Line.dealt(game, this.seed);
    return actions.map((action, index) => {
      if (index > 0) line.play([actions[index - 1]!]);
      const due = decisionOf(line);
      const isAsked = this.seat === undefined || (due.kind !== 'over' && due.player === this.seat);
      return { action, key: stateKey(line.table), isAsked };
    });
  }

  private noActionAt(game: Game): RulesError {
    const due = decisionOf(game);
    return due.kind === 'over'
      ? new RulesError('game-over', 'The game is over: there is no action to choose.')
      : new RulesError(
          'wrong-seat',
          `Seat ${this.seat} has no action: the game waits for seat ${due.player}.`,
        );
  }
}

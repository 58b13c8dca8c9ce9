import {
  createGame,
  createPosition,
  RulesError,
  view,
  type Action,
  type GameId,
  type GameOptions,
  type GameState,
  type Position,
  type Table,
} from 'pandemic-rules';
import {
  actionSpace,
  observe,
  plannerBot,
  Simulator,
  type ActionSpace,
  type PlannerBot,
  type PlannerEffort,
} from 'pandemic-rules/bots';
import { invalid, refuseOtherKeys } from './request.js';

/** A whole action, or an index that only leads on to one. */
type Step = Action<GameId> | number;

/** One game as a learner meets it: it rests only where there is a choice, and its actions are indices. */
export class Episode {
  readonly space: ActionSpace<GameId>;
  /** The indices that can be taken now. */
  legal: readonly number[] = [];
  readonly #game: Simulator<GameId>;
  /** Kept from one question to the next, so that it follows its plan through a turn. */
  #planner: { readonly effort: unknown; readonly bot: PlannerBot; tick: number; steps: number[] } | undefined;
  /** The indices so far of an action that takes several. */
  #taken: number[] | undefined;

  /** Takes the options of `createGame`, or `{ position, seed }`. */
  constructor(options: unknown) {
    this.#game = new Simulator(start(options));
    this.space = actionSpace(this.table);
    this.#goOn();
  }

  get table(): Table<GameId> {
    return this.#game.table;
  }

  get reward(): number {
    return this.table.outcome?.result === 'won' ? 1 : 0;
  }

  get cures(): number {
    return Object.values(this.table.diseases).filter((status) => status !== 'active').length;
  }

  observe(into?: Float32Array): Float32Array {
    return observe(this.table, { taken: this.#taken, into });
  }

  mask(into: Uint8Array): void {
    into.fill(0);
    for (const index of this.legal) into[index] = 1;
  }

  /** What a legal index does. It changes nothing, so a request can be checked whole before any of it is played. */
  decode(given: unknown): Step {
    if (this.table.outcome) throw new RulesError('game-over', 'the game is over: send a reset');
    const index = given as number;
    if (this.space.isLastStep(index))
      return this.space.decode(this.table, this.#taken ? [...this.#taken, index] : index);
    if (this.legal.includes(index)) return index;
    throw invalid('index', `${index} is not legal now`);
  }

  play(step: Step): void {
    if (typeof step === 'number') this.#taken = [...(this.#taken ?? []), step];
    else {
      this.#taken = undefined;
      this.#game.apply(step);
    }
    this.#goOn();
  }

  /** The index that the planner would pick, or null once the game is over. */
  plan(effort: unknown = 'medium'): number | null {
    const { table } = this;
    if (!this.#planner || this.#planner.effort !== effort)
      this.#planner = {
        effort,
        bot: plannerBot(0, { effort: effort as PlannerEffort }),
        tick: -1,
        steps: [],
      };
    if (table.outcome) return null;
    const planner = this.#planner;
    if (planner.tick !== table.tick) {
      planner.steps = this.space.steps(table, planner.bot.choose(view(table)));
      planner.tick = table.tick;
    }
    const taken = this.#taken ?? [];
    // The planner has no view on how to finish an action that it would not have begun.
    const isOnPlan = taken.every((index, at) => index === planner.steps[at]);
    return (isOnPlan ? planner.steps[taken.length] : this.legal[0]) ?? null;
  }

  /** Goes on to the next choice: a learner gains nothing from a lone `continue`, or a forced part of an action. */
  #goOn(): void {
    this.legal = this.space.legal(this.table, { taken: this.#taken });
    if (this.legal.length !== 1) return;
    const step = this.decode(this.legal[0]);
    if (this.#taken || typeof step === 'number' || step.type === 'continue') this.play(step);
  }
}

function start(options: unknown): GameState<GameId> {
  const { seed, position } = Object(options);
  if (typeof seed === 'number' && Math.abs(seed) > Number.MAX_SAFE_INTEGER)
    throw invalid('seed', 'a number this large is rounded: send it as a string');
  if (position === undefined) return createGame(options as GameOptions<GameId>);
  refuseOtherKeys(Object(options), ['position', 'seed']);
  return createPosition({ ...position, seed: seed ?? position?.seed } as Position<GameId>);
}

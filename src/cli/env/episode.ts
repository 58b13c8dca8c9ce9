import { RulesError, view, type Action, type GameId, type GameState, type Table } from 'pandemic-rules';
import {
  actionSpace,
  observe,
  plannerBot,
  type ActionSpace,
  type PlannerBot,
  type PlannerEffort,
} from 'pandemic-rules/bots';
import { numberingOf, type Numbering } from '../../bots/encoding/numbering.js';
import { InPlaceGame } from '../../engine/in-place.js';
import type { AnyAction, AnyColor, AnyState, AnyTable } from '../../model/wide.js';
import { listActions, perform } from '../../rules/referee.js';
import { invalid } from './request.js';

/** A whole action, or an index that only leads on to one. */
type Step = Action<GameId> | number;

/** One game as a learner meets it: it rests only where there is a choice, and its actions are indices. */
export class Episode {
  readonly space: ActionSpace<GameId>;
  readonly #game: InPlaceGame;
  readonly #numbering: Numbering;
  /** The legal actions. They are listed once for each table, where `space` would list them for each question. */
  #actions: readonly Action<GameId>[] = [];
  /** The indices that can be taken now. Until one is taken, each is the first step of that place of `#actions`. */
  #next: readonly number[] = [];
  /** The indices so far of an action that takes several. */
  #taken: number[] | undefined;
  /** Kept from one question to the next, so that it follows its plan through a turn. */
  #planner: { readonly effort: unknown; readonly bot: PlannerBot; tick: number; steps: number[] } | undefined;

  constructor(state: GameState<GameId>) {
    this.#game = new InPlaceGame(state as AnyState);
    this.space = actionSpace(this.table);
    this.#numbering = numberingOf(this.#game.rules);
    this.#goOn();
  }

  get table(): Table<GameId> {
    return this.#game.table as AnyTable as Table<GameId>;
  }

  get reward(): number {
    return this.table.outcome?.result === 'won' ? 1 : 0;
  }

  get cures(): number {
    const { diseases } = this.#game.table;
    let cures = 0;
    for (const color in diseases) cures += Number(diseases[color as AnyColor] !== 'active');
    return cures;
  }

  /** The indices that can be taken now, in rising order. */
  get legal(): number[] {
    return [...new Set(this.#next)].sort((a, b) => a - b);
  }

  observe(into?: Float32Array): Float32Array {
    return observe(this.table, { taken: this.#taken, into });
  }

  mask(into: Uint8Array): void {
    into.fill(0);
    for (const index of this.#next) into[index] = 1;
  }

  /** What a legal index does. It changes nothing, so a request can be checked whole before any of it is played. */
  decode(given: unknown): Step {
    if (this.table.outcome) throw new RulesError('game-over', 'the game is over: send a reset');
    const index = this.#numbering.readIndex(given, 'index');
    const place = this.#next.indexOf(index);
    if (place < 0) throw invalid('index', `${index} is not legal now`);
    if (!this.#numbering.isLastStep(index)) return index;
    return this.#taken ? this.space.decode(this.table, [...this.#taken, index]) : this.#actions[place]!;
  }

  /** Takes what `decode` gave for this table, which needs no second check. */
  play(step: Step): void {
    if (typeof step === 'number') this.#taken = [...(this.#taken ?? []), step];
    else {
      this.#taken = undefined;
      perform(this.#game, step as AnyAction);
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
    if (this.#taken) this.#next = this.space.legal(this.table, { taken: this.#taken });
    else {
      this.#actions = listActions(this.#game) as Action<GameId>[];
      this.#next = this.#numbering.firstSteps(this.table as AnyTable, this.#actions as AnyAction[]);
    }
    const [first] = this.#next;
    if (first === undefined || this.#next.some((index) => index !== first)) return;
    const step = this.decode(first);
    if (this.#taken || typeof step === 'number' || step.type === 'continue') this.play(step);
  }
}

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
  plannerBot,
  Simulator,
  type ActionSpace,
  type PlannerBot,
  type PlannerEffort,
} from 'pandemic-rules/bots';
import { invalid, refuseOtherKeys } from './request.js';

/** One game as a learner meets it: it rests only where there is a choice, and its actions are indices. */
export class Episode {
  readonly space: ActionSpace<GameId>;
  readonly #game: Simulator<GameId>;
  /** Kept from one question to the next, so that it follows its plan through a turn. */
  #planner: { readonly effort: unknown; readonly bot: PlannerBot } | undefined;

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

  /** The action at a legal index. It changes nothing, so a request can be checked whole before any of it is played. */
  decode(index: unknown): Action<GameId> {
    if (this.table.outcome) throw new RulesError('game-over', 'the game is over: send a reset');
    return this.space.decode(this.table, index as number);
  }

  play(action: Action<GameId>): void {
    this.#game.apply(action);
    this.#goOn();
  }

  /** The index that the planner would pick, or null once the game is over. */
  plan(effort: unknown = 'medium'): number | null {
    if (!this.#planner || this.#planner.effort !== effort)
      this.#planner = { effort, bot: plannerBot(0, { effort: effort as PlannerEffort }) };
    if (this.table.outcome) return null;
    return this.space.encode(this.table, this.#planner.bot.choose(view(this.table)));
  }

  /** Goes on to the next choice: a learner gains nothing from being asked to continue. */
  #goOn(): void {
    while (this.#mustContinue()) this.#game.apply({ type: 'continue' });
  }

  #mustContinue(): boolean {
    if (this.table.turn.phase === 'action') return false;
    const [first, second] = this.#game.legalActions();
    return first?.type === 'continue' && !second;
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

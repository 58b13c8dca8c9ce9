import {
  createGame,
  RulesError,
  type Action,
  type GameOptions,
  type GameId,
  type Table,
} from 'pandemic-rules';
import { actionSpace, Simulator, type ActionSpace } from 'pandemic-rules/bots';

/** One game as a learner meets it: it rests only where there is a choice, and its actions are indices. */
export class Episode {
  readonly space: ActionSpace<GameId>;
  readonly #game: Simulator<GameId>;

  constructor(options: GameOptions<GameId>) {
    this.#game = new Simulator(createGame(options));
    this.space = actionSpace(this.table);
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

  /** Goes on to the next choice: a learner gains nothing from being asked to continue. */
  play(action: Action<GameId>): void {
    this.#game.apply(action);
    while (this.#mustContinue()) this.#game.apply({ type: 'continue' });
  }

  #mustContinue(): boolean {
    if (this.table.turn.phase === 'action') return false;
    const [first, second] = this.#game.legalActions();
    return first?.type === 'continue' && !second;
  }
}

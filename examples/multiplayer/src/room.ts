// One game and its seats. It knows nothing of sockets.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import {
  actors,
  advance,
  check,
  createGame,
  seatEffects,
  seatView,
  step,
  type Action,
  type Effect,
  type GameOptions,
  type GameState,
  type GameId,
} from 'pandemic-rules';
import { refused, type Refused, type Update } from './protocol.js';

const CONTINUE = { type: 'continue' } as const;

/** One client's place in the room. A spectator's seat is null. */
export interface Viewer {
  readonly seat: number | null;
  send(update: Update): void;
}

function unguessable(): string {
  return randomBytes(16).toString('hex');
}

/** Whoever knows the seed knows both decks, so nobody chooses it and nobody is told. */
export function deal(options: Omit<GameOptions<GameId>, 'seed'>): GameState<GameId> {
  return createGame({ ...options, seed: unguessable() });
}

export class Room {
  /** Whoever holds `tokens[n]` plays seat `n`. */
  readonly tokens: readonly string[];
  #state: GameState<GameId>;
  readonly #viewers = new Set<Viewer>();
  /** The seats that have agreed to continue from the present state. */
  readonly #ready = new Set<number | null>();

  constructor(state: GameState<GameId>) {
    this.#state = advance(state).state;
    this.tokens = state.players.map(unguessable);
  }

  /** The whole game, secrets included. It never goes to a client. */
  get state(): GameState<GameId> {
    return this.#state;
  }

  /** The token's seat, if it has one. */
  seatOf(token: string): number | undefined {
    const given = Buffer.from(token);
    const seat = this.tokens.findIndex(
      (each) => each.length === given.length && timingSafeEqual(Buffer.from(each), given),
    );
    return seat < 0 ? undefined : seat;
  }

  enter(viewer: Viewer): void {
    this.#viewers.add(viewer);
    viewer.send(this.#updateFor(viewer.seat, []));
  }

  leave(viewer: Viewer): void {
    this.#viewers.delete(viewer);
  }

  /** Applies what a seat sent after seeing the state at `tick`, or says why not. */
  act(seat: number | null, tick: number, action: unknown): Refused | undefined {
    if (tick !== this.#state.tick) return this.#stale();
    const verdict = check(this.#state, action, { seat });
    if (!verdict.ok) return refused(verdict.code, verdict.message);
    // The current player must not hurry past a teammate's event.
    if (verdict.action.type === 'continue') return this.ready(seat, tick);
    this.#play(verdict.action);
    return undefined;
  }

  /** Notes that a seat plays no event now. The last of these lets the game continue. */
  ready(seat: number | null, tick: number): Refused | undefined {
    if (tick !== this.#state.tick) return this.#stale();
    if (!this.#awaits(seat)) return refused('not-awaited', 'The game is not waiting for you to be ready');
    this.#ready.add(seat);
    if (this.#awaited().length === 0) this.#play(CONTINUE);
    // Who is ready tells who holds an event, so only the seat itself hears of it.
    else for (const viewer of this.#viewers) if (viewer.seat === seat) viewer.send(this.#updateFor(seat, []));
    return undefined;
  }

  #stale(): Refused {
    return refused('stale', `That answered another moment: the game is at tick ${this.#state.tick}`);
  }

  /** Before a `continue`: the current player and every holder of a playable event, less those who are ready. */
  #awaited(): number[] {
    return check(this.#state, CONTINUE).ok
      ? actors(this.#state).filter((seat) => !this.#ready.has(seat))
      : [];
  }

  #awaits(seat: number | null): boolean {
    return seat !== null && this.#awaited().includes(seat);
  }

  #play(action: Action<GameId>): void {
    const played = step(this.#state, action);
    const advanced = advance(played.state);
    this.#state = advanced.state;
    this.#ready.clear();
    const effects = [...played.effects, ...advanced.effects];
    for (const viewer of this.#viewers) viewer.send(this.#updateFor(viewer.seat, effects));
  }

  /** The only place where the game is put into a message. */
  #updateFor(seat: number | null, effects: readonly Effect<GameId>[]): Update {
    return {
      type: 'update',
      view: seatView(this.#state, seat),
      effects: seatEffects(this.#state, effects, seat),
      awaited: this.#awaits(seat),
    };
  }
}

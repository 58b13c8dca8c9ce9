// One game and its seats. It knows nothing of sockets.
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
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
  type SeatView,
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

function includes(actions: readonly Action<GameId>[], action: unknown): boolean {
  return actions.some((each) => isDeepStrictEqual(each, action));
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
  /** The offers that their holders have agreed to in the present state. */
  #offered: Action<GameId>[] = [];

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
    const { table, actions } = this.#viewFor(seat);
    // The answer must be the same whether a private hand holds the card or not.
    const reachesIntoHand = verdict.ok
      ? !includes(actions, verdict.action)
      : verdict.code === 'no-giver' ||
        (verdict.code === 'card-not-held' && table.players[verdict.params.player]?.hand === null);
    if (reachesIntoHand) return refused('not-offered', 'That card has not been offered to you');
    if (!verdict.ok) return refused(verdict.code, verdict.message);
    // The current player must not hurry past a teammate's event.
    if (verdict.action.type === 'continue') return this.ready(seat, tick);
    this.#play(verdict.action);
    return undefined;
  }

  /** Lets the current player take a card from this seat's private hand. */
  offer(seat: number | null, tick: number, action: unknown): Refused | undefined {
    if (tick !== this.#state.tick) return this.#stale();
    const offer = this.#viewFor(seat).offers.find((each) => isDeepStrictEqual(each, action));
    if (!offer) return refused('no-such-offer', 'That is not among your offers');
    if (!includes(this.#offered, offer)) this.#offered.push(offer);
    this.#tell([seat, this.#state.turn.player]);
    return undefined;
  }

  /** Notes that a seat plays no event now. The last of these lets the game continue. */
  ready(seat: number | null, tick: number): Refused | undefined {
    if (tick !== this.#state.tick) return this.#stale();
    if (!this.#awaits(seat)) return refused('not-awaited', 'The game is not waiting for you to be ready');
    this.#ready.add(seat);
    if (this.#awaited().length === 0) this.#play(CONTINUE);
    // Who is ready tells who holds an event, so only the seat itself hears of it.
    else this.#tell([seat]);
    return undefined;
  }

  #tell(seats: readonly (number | null)[]): void {
    for (const viewer of this.#viewers)
      if (seats.includes(viewer.seat)) viewer.send(this.#updateFor(viewer.seat, []));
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
    this.#offered = [];
    const effects = [...played.effects, ...advanced.effects];
    for (const viewer of this.#viewers) viewer.send(this.#updateFor(viewer.seat, effects));
  }

  #viewFor(seat: number | null): SeatView<GameId> {
    return seatView(this.#state, seat, { offered: this.#offered });
  }

  /** The only place where the game is put into a message. */
  #updateFor(seat: number | null, effects: readonly Effect<GameId>[]): Update {
    const view = this.#viewFor(seat);
    return {
      type: 'update',
      view,
      offered: this.#offered.filter((offer) => includes([...view.offers, ...view.actions], offer)),
      effects: seatEffects(this.#state, effects, seat),
      awaited: this.#awaits(seat),
    };
  }
}

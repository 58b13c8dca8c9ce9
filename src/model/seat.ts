import type { Action } from './action.js';
import type { Decision } from './decision.js';
import type { Effect } from './effect.js';
import type { Player, Table } from './state.js';
import type { HandCard, GameId } from './games.js';

/** A player as one viewer sees them. */
export interface SeatPlayer<R extends GameId = 'base'> extends Omit<Player<R>, 'hand'> {
  /** The cards in hand, oldest first, or null if the viewer may not see them. */
  readonly hand: readonly HandCard<R>[] | null;
  /** How many cards the hand holds, seen or not. */
  readonly handSize: number;
}

/** The table as one viewer sees it: no secret, and no hand that is private to another seat. */
export interface SeatTable<R extends GameId = 'base'> extends Omit<Table<R>, 'players'> {
  /** The players. A seat is an index into this list. */
  readonly players: readonly SeatPlayer<R>[];
}

/** All that a client needs to draw the game and offer its moves, and nothing that it may not know. */
export interface SeatView<R extends GameId = 'base'> {
  /** The viewer's seat, or null for a spectator. */
  readonly seat: number | null;
  /** What the viewer sees. */
  readonly table: SeatTable<R>;
  /** What the game is waiting for, and from which seat. */
  readonly decision: Decision<R>;
  /** The legal actions that this seat may send, less any that use a card it has not been shown. A spectator has none. */
  readonly actions: readonly Action<R>[];
  /** The current player's legal actions that take a card from this seat's private hand. */
  readonly offers: readonly Action<R>[];
}

/** What a host adds to a seat's view. */
export interface SeatViewOptions<R extends GameId = 'base'> {
  /**
   * Those `offers` that their holders agree to. They join the current player's `actions`, last and in this order,
   * as far as they are still legal. Any other seat's view stays as it is.
   */
  readonly offered?: readonly Action<R>[];
}

/** A card that moved face down, as far as the viewer is concerned. */
export type HiddenCardEffect =
  | { type: 'card-drawn'; player: number; card: null }
  | { type: 'card-shared'; card: null; giver: number; taker: number };

/** One thing that happened, as one viewer saw it. */
export type SeatEffect<R extends GameId = 'base'> = Effect<R> | HiddenCardEffect;

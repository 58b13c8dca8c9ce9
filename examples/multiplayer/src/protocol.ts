// What client and server say to each other: one JSON object in each WebSocket message.
import type { Action, GameId, RefusalCode, SeatEffect, SeatView } from 'pandemic-rules';
import * as v from 'valibot';

export const HOST = '127.0.0.1';
export const DEFAULT_PORT = 8787;

/** The longest action takes some 200 bytes. */
export const MAX_MESSAGE_BYTES = 4096;

/** The close code for a token that belongs to no seat. */
export const BAD_TOKEN = 4001;

const tick = v.pipe(v.number(), v.integer());

export const clientMessage = v.variant('type', [
  // Claims the token's seat, again after each reconnection. With no token, one watches.
  v.strictObject({ type: v.literal('join'), token: v.optional(v.string()) }),
  // The library's `check` takes any value as an action, so it needs no schema here.
  v.strictObject({ type: v.literal('act'), tick, action: v.unknown() }),
  // Agrees to one of the view's `offers`, until the next action is played.
  v.strictObject({ type: v.literal('offer'), tick, action: v.unknown() }),
  // Lets the game continue, as far as this seat is concerned.
  v.strictObject({ type: v.literal('ready'), tick }),
]);

export type ClientMessage = v.InferOutput<typeof clientMessage>;

/** Sent on joining, to everyone after each action, and to the two seats of an offer. */
export interface Update {
  readonly type: 'update';
  readonly view: SeatView<GameId>;
  readonly effects: readonly SeatEffect<GameId>[];
  /** The agreed offers that this seat has made, or may take up. */
  readonly offered: readonly Action<GameId>[];
  /** Whether the game waits for this seat to play an event or send `ready`. */
  readonly awaited: boolean;
}

/** Sent only to the client whose message changed nothing. */
export interface Refused {
  readonly type: 'refused';
  readonly code: RefusalCode | 'bad-message' | 'stale' | 'not-awaited' | 'not-offered' | 'no-such-offer';
  readonly message: string;
}

export type ServerMessage = Update | Refused;

export function refused(code: Refused['code'], message: string): Refused {
  return { type: 'refused', code, message };
}

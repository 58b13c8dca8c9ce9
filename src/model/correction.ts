// What a correction changes, and why an entry no longer fits. `pandemic-rules/text` puts both into words.
import type { Action } from './action.js';
import type { GameId } from './games.js';
import type { ImpossibleCard, Need } from './need.js';
import type { Refusal } from './refusal.js';
import type { Table } from './state.js';
import type { TrackedDecks, TrackerEntry } from './tracker.js';

/** One difference between two positions. `path` is a place in a position, as in `players.0.hand`. */
export type Change =
  /** A value became another. Without `from` or `to`, the position had or has none there. */
  | { readonly path: string; readonly from?: unknown; readonly to?: unknown }
  /** A card, a station or a layer joined a list: at its end, or else `at` this index. */
  | { readonly path: string; readonly add: string | readonly string[]; readonly at?: number }
  /** A card, a station or a layer left a list. */
  | { readonly path: string; readonly remove: string | readonly string[] }
  /** The layers became one. */
  | { readonly path: string; readonly shuffled: true };

/** An entry of a journal or a tracker, with what it was entered at. */
export interface Entered {
  /** The entry. */
  readonly entry:
    | { readonly options: object; readonly revealed?: readonly string[] }
    | { readonly position: object }
    | { readonly action: Action<GameId>; readonly revealed?: readonly string[] }
    | { readonly changes: readonly Change[] }
    | TrackerEntry;
  /** The table or the decks before it, or null for the first entry. */
  readonly before: Table<GameId> | TrackedDecks | null;
}

/** Why a well-formed entry does not fit. Later releases may add kinds. */
export type ConflictCause =
  /** Its action is illegal. */
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  /** One of its cards cannot have come up. */
  | { readonly kind: 'impossible'; readonly reason: ImpossibleCard }
  /** It lacks a card. */
  | { readonly kind: 'incomplete'; readonly need: Need<GameId> }
  /** A correction does not find what it changed. */
  | { readonly kind: 'overtaken'; readonly change: Change }
  /** A correction meets a game that is over, or that waits for the rest of a card's play. */
  | { readonly kind: 'closed' }
  /** The table would contradict itself at this place of a position. */
  | { readonly kind: 'contradiction'; readonly path: string };

/** An entry that does not fit after those before it. */
export interface Conflict extends Entered {
  /** Its place among the entries. The first is 0. */
  readonly index: number;
  /** Why it does not fit. */
  readonly cause: ConflictCause;
}

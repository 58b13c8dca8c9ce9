import type { Action } from '../model/action.js';
import { distinct } from '../model/collections.js';
import { IllegalActionError } from '../model/errors.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord, isSeat } from '../model/guards.js';
import type { Refusal } from '../model/refusal.js';
import type { Table } from '../model/state.js';
import type { AnyAction, AnyEvent, AnyReason, AnyTable } from '../model/wide.js';
import { notHeld } from '../rules/decks/hands.js';
import type { Game } from '../rules/game.js';
import { listActions, senderOf, whyIllegal } from '../rules/referee.js';
import { who } from '../rules/table.js';
import { asListed, malformed, shapeFault, withoutNulls } from './action-shape.js';
import { gameOf } from './guard.js';
import { refuse } from './messages.js';

/** Allows only one seat's actions. Anything that is not a seat, such as a spectator's null, allows none. */
export interface Sender {
  /** The sender's seat. */
  readonly seat: number | null;
}

/** What `check` says: the action in the form that `legalActions` lists, or why it is refused. */
export type Verdict<R extends GameId = 'base'> = { readonly ok: true; readonly action: Action<R> } | Refusal;

/** Whether an action is legal, and if not, why. It takes any value, and never throws for one. A field that is null is left out. */
export function check<R extends GameId>(table: Table<R>, action: unknown, as?: Sender): Verdict<R>;
export function check(table: AnyTable, value: unknown, as?: Sender): Verdict<RulesetId> {
  return verdictOf(gameOf(table), value, as);
}

/** Every legal action, once each; with `as`, only that seat's. Without it, empty only when the game is over. */
export function legalActions<R extends GameId>(table: Table<R>, as?: Sender): Action<R>[];
export function legalActions(table: AnyTable, as?: Sender): AnyAction[] {
  const game = gameOf(table);
  const actions = listActions(game);
  if (as === undefined) return actions;
  const seat = seatOf(table, as);
  return actions.filter((action) => senderOf(game, action) === seat);
}

/**
 * The seat entitled to send an action, legal or not: the holder of an event or a discard, whoever owes
 * a choice or has a power that works on any turn, and otherwise the current player. Null if there is none, or the game is over.
 */
export function actorOf<R extends GameId>(table: Table<R>, action: Action<NoInfer<R>>): number | null;
export function actorOf(table: AnyTable, value: unknown): number | null {
  const game = gameOf(table);
  const action = readAction(game, value);
  const seat = 'code' in action || table.outcome ? -1 : senderOf(game, action);
  return seat < 0 ? null : seat;
}

/** The seats that have a legal action, in seat order: whom a host waits for. It tells who holds an event. */
export function actors(table: Table<GameId>): number[] {
  const game = gameOf(table);
  return distinct(listActions(game).map((action) => senderOf(game, action))).sort();
}

export function verdictOf(game: Game, value: unknown, as?: Sender): Verdict<RulesetId> {
  const action = readAction(game, value);
  if ('code' in action) return refuse(action, game.rules);
  const reason = needSender(game, action, as) ?? whyIllegal(game, action);
  return reason ? refuse(reason, game.rules) : { ok: true, action };
}

/** The action as it is listed, or an IllegalActionError. */
export function requireLegal(game: Game, value: unknown): AnyAction {
  const verdict = verdictOf(game, value);
  if (verdict.ok) return verdict.action;
  throw new IllegalActionError(verdict);
}

/** A private copy of any value as an action of the game, in the form that lists use, or why it is none. */
export function readAction(game: Game, given: unknown): AnyAction | AnyReason {
  const { table, rules } = game;
  try {
    const value = withoutNulls(given);
    const fault = shapeFault(value, rules, table.players.length);
    if (fault) return fault;
    // A getter may answer differently the second time, so the copy is checked too.
    const copy = asListed(value as AnyAction, game);
    return shapeFault(copy, rules, table.players.length) ?? copy;
  } catch {
    // A getter or a proxy threw.
    return malformed({ path: [], expected: 'object', found: undefined });
  }
}

export function seatOf(table: Pick<AnyTable, 'players'>, as: unknown): number | undefined {
  return isRecord(as) && isSeat(as.seat, table.players.length) ? as.seat : undefined;
}

/** The refusal for a card that the seat lacks is the same wherever the card is, so it gives no hand away. */
export function needSender(game: Game, action: AnyAction, as: Sender | undefined): AnyReason | undefined {
  const { table, rules } = game;
  if (as === undefined || table.outcome) return undefined;
  const seat = seatOf(table, as);
  const sender = senderOf(game, action);
  if (seat === undefined) return { code: 'no-seat', rule: 'action.sender', params: {} };
  if (seat === sender) return undefined;
  if (rules.actionRules[action.type].cost === 'card')
    return notHeld(table, seat, action.type as AnyEvent, 'event.play');
  if (action.type === 'discard') return notHeld(table, seat, action.card, 'action.sender');
  return sender < 0 ? undefined : { code: 'wrong-seat', rule: 'action.sender', params: who(table, sender) };
}

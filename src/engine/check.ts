import type { Action } from '../model/action.js';
import { ACTION_FIELDS } from '../model/action-fields.js';
import { isRecord, isSeat } from '../model/guards.js';
import type { Reason, Refusal } from '../model/refusal.js';
import type { Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction, AnyTable } from '../model/wide.js';
import { notHeld } from '../rules/decks/hands.js';
import { sortCubes } from '../cards/events/remote-treatment.js';
import { judge, listActions, senderOf } from '../rules/referee.js';
import { who } from '../rules/table.js';
import { isEvent } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { malformed, shapeFault } from './action-shape.js';
import { rulesForPlay } from './guard.js';
import { refuse } from './messages.js';

/** Allows only one seat's actions. Anything that is not a seat, such as a spectator's null, allows none. */
export interface Sender {
  /** The sender's seat. */
  readonly seat: number | null;
}

/** What `check` says: the action in the form that `legalActions` lists, or why it is refused. */
export type Verdict<R extends RulesetId = 'base'> =
  { readonly ok: true; readonly action: Action<R> } | Refusal;

/** Whether an action is legal, and if not, why. It takes any value as the action, and never throws for one. */
export function check<R extends RulesetId>(table: Table<R>, action: unknown, as?: Sender): Verdict<R>;
export function check(table: AnyTable, value: unknown, as?: Sender): Verdict<RulesetId> {
  const ruleset = rulesForPlay(table);
  const action = readAction(value, ruleset, table.players.length);
  if ('code' in action) return refuse(action);
  const reason =
    (as === undefined || table.outcome ? undefined : needSender(table, action, as)) ??
    judge(table, action, ruleset);
  return reason ? refuse(reason) : { ok: true, action: asListed(table, action) };
}

/** Every legal action, once each; with `as`, only that seat's. Without it, empty only when the game is over. */
export function legalActions<R extends RulesetId>(table: Table<R>, as?: Sender): Action<R>[];
export function legalActions(table: AnyTable, as?: Sender): AnyAction[] {
  const actions = listActions(table, rulesForPlay(table));
  if (as === undefined) return actions;
  const seat = seatOf(table, as);
  return actions.filter((action) => senderOf(table, action) === seat);
}

/**
 * The seat entitled to send an action, legal or not: the holder of an event or a discard, whoever played
 * Forecast for its order, and otherwise the current player. Null if there is none, or the game is over.
 */
export function actorOf<R extends RulesetId>(table: Table<R>, action: Action<NoInfer<R>>): number | null;
export function actorOf(table: AnyTable, value: unknown): number | null {
  const action = readAction(value, rulesForPlay(table), table.players.length);
  const seat = 'code' in action || table.outcome ? -1 : senderOf(table, action);
  return seat < 0 ? null : seat;
}

/** The seats that have a legal action, in seat order: whom a host waits for. It tells who holds an event. */
export function actors(table: Table<RulesetId>): number[] {
  return [...new Set(legalActions(table).map((action) => senderOf(table, action)))].sort();
}

/** A private copy of any value as an action of the ruleset, or why it is none. */
function readAction(value: unknown, ruleset: AnyRuleset, seats: number): AnyAction | Reason {
  try {
    const fault = shapeFault(value, ruleset, seats);
    if (fault) return fault;
    // A getter may answer differently the second time, so the copy is checked too.
    const copy = copyAction(value as AnyAction);
    return shapeFault(copy, ruleset, seats) ?? copy;
  } catch {
    // A getter or a proxy threw.
    return malformed({ path: [], expected: 'object', found: undefined });
  }
}

/** Keys come out in one order, a cure's cards and Remote Treatment's cubes sorted. */
function copyAction(action: AnyAction): AnyAction {
  switch (action.type) {
    case 'discover-cure':
      return { type: action.type, color: action.color, cards: [...action.cards].sort() };
    case 'arrange-forecast':
      return { type: action.type, order: [...action.order] };
    case 'remote-treatment':
      return { type: action.type, cubes: sortCubes(action.cubes) };
  }
  const copy: Record<string, unknown> = { type: action.type };
  // Adding zero turns a seat of -0, which JSON cannot hold, into 0.
  for (const key in ACTION_FIELDS[action.type]) {
    const field: unknown = Reflect.get(action, key);
    if (field !== undefined) copy[key] = typeof field === 'number' ? field + 0 : field;
  }
  return copy as AnyAction;
}

/** Lists leave out a `pawn` that names the mover's own seat. */
function asListed(table: AnyTable, action: AnyAction): AnyAction {
  if (!('pawn' in action) || action.type === 'dispatch' || action.type === 'airlift') return action;
  return action.pawn === table.turn.player ? { type: action.type, to: action.to } : action;
}

function seatOf(table: AnyTable, as: unknown): number | undefined {
  return isRecord(as) && isSeat(as.seat, table.players.length) ? as.seat : undefined;
}

/** The refusal for a card that the seat lacks is the same wherever the card is, so it gives no hand away. */
function needSender(table: AnyTable, action: AnyAction, as: Sender): Reason | undefined {
  const seat = seatOf(table, as);
  const sender = senderOf(table, action);
  if (seat === undefined) return { code: 'no-seat', rule: 'action.sender', params: {} };
  if (seat === sender) return undefined;
  if (isEvent(action.type)) return notHeld(table, seat, action.type, 'event.play');
  if (action.type === 'discard') return notHeld(table, seat, action.card, 'action.sender');
  return sender < 0 ? undefined : { code: 'wrong-seat', rule: 'action.sender', params: who(table, sender) };
}

import type { DecisionKind } from '../../model/decision.js';
import type { AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { handLimit, playerAt } from '../table.js';

/** What a game that is not over is waiting for. A Forecast interrupts a discard, and both interrupt the turn. */
export function waitingFor(table: AnyTable, ruleset: AnyRuleset): Exclude<DecisionKind, 'over'> {
  if (table.forecast) return 'forecast';
  const { phase } = table.turn;
  // The hand limit waits until the cards of a draw are resolved.
  const limitApplies = phase === 'action' || phase === 'draw' || phase === 'infect';
  return limitApplies && anyAboveLimit(table, ruleset) ? 'discard' : phase;
}

export function anyAboveLimit(table: AnyTable, ruleset: AnyRuleset): boolean {
  const limit = handLimit(table, ruleset);
  // Every action asks this, and `some` is slow on a frozen list.
  for (let seat = 0; seat < table.players.length; seat++)
    if (playerAt(table, seat).hand.length > limit) return true;
  return false;
}

/** While a discard is due: the first seat above the hand limit, from the current player up the seats. */
export function discarder(table: AnyTable, ruleset: AnyRuleset): number {
  const seatAt = (offset: number): number => (table.turn.player + offset) % table.players.length;
  return seatAt(table.players.findIndex((_, offset) => excessCards(table, seatAt(offset), ruleset) > 0));
}

export function excessCards(table: AnyTable, seat: number, ruleset: AnyRuleset): number {
  return playerAt(table, seat).hand.length - handLimit(table, ruleset);
}

/** The seat that the turn waits for, unless a discard is due. */
export function leadingSeat(table: AnyTable): number {
  return table.forecast?.player ?? table.turn.player;
}

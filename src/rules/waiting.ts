import type { DecisionKind } from '../model/decision.js';
import type { AnyTable } from '../model/wide.js';
import type { AnyRuleset } from '../rulesets/ruleset.js';
import { handLimit, playerAt } from './table.js';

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
  return table.players.some((player) => player.hand.length > limit);
}

/** The first seat above the hand limit, from the current player up the seats; failing that, the current player. */
export function discarder(table: AnyTable, ruleset: AnyRuleset): number {
  const seats = table.players.length;
  for (let offset = 0; offset < seats; offset++) {
    const seat = (table.turn.player + offset) % seats;
    if (excessCards(table, seat, ruleset) > 0) return seat;
  }
  return table.turn.player;
}

export function excessCards(table: AnyTable, seat: number, ruleset: AnyRuleset): number {
  return playerAt(table, seat).hand.length - handLimit(table, ruleset);
}

/** The seat that the turn waits for, unless a discard is due. */
export function leadingSeat(table: AnyTable): number {
  return table.forecast?.player ?? table.turn.player;
}

// What the game is waiting for. A card's choice interrupts a discard, and both interrupt the turn.
import { isCrisis } from '../../model/cards.js';
import { firstOf } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cite } from '../../model/ruleset.js';
import type { AnyDecision, AnyReason } from '../../model/wide.js';
import type { Waiting } from '../action-rule.js';
import { excessCards, handLimit, handLimitChange } from '../decks/hands.js';
import type { Game } from '../game.js';
import { isBeforeDraw, playerAt, powersOf, who } from '../table.js';

export function waitingFor(game: Game): Waiting {
  for (const interruption of game.rules.hooks.interruption) {
    const owed = interruption.decision(game);
    if (owed) return owed.kind;
  }
  const { phase } = game.table.turn;
  // The hand limit waits until the cards of a draw are resolved.
  const limitApplies = isBeforeDraw(game.table) || phase === 'infect';
  return limitApplies && discarder(game) >= 0 ? 'discard' : phase;
}

export function decisionOf(game: Game): AnyDecision {
  const { outcome, turn } = game.table;
  if (outcome) return { kind: 'over', outcome: { ...outcome } };
  const owed = firstOf(game.rules.hooks.interruption, (interruption) => interruption.decision(game));
  if (owed) return owed;
  if (waitingFor(game) === 'discard') {
    const player = discarder(game);
    return { kind: 'discard', player, count: excessCards(game, player) };
  }
  const { phase: kind, player, pending } = turn;
  return kind === 'choose-crisis' ? { kind, player, cards: pending.filter(isCrisis) } : { kind, player };
}

/** The first seat above its hand limit, from the current player up the seats, or -1. */
export function discarder(game: Game): number {
  const { turn, players } = game.table;
  const limit = handLimit(game);
  for (let offset = 0; offset < players.length; offset++) {
    const seat = (turn.player + offset) % players.length;
    // A role can only raise the limit.
    if (playerAt(game.table, seat).hand.length > limit && excessCards(game, seat) > 0) return seat;
  }
  return -1;
}

/** Refuses to go on while a player owes a choice. */
export function needNothingOwed(game: Game): AnyReason | undefined {
  for (const interruption of game.rules.hooks.interruption) {
    const owed = interruption.decision(game);
    if (owed) return interruption.refusal(game, owed.player);
  }
  const due = decisionOf(game);
  if (due.kind === 'choose-crisis')
    return {
      code: 'must-choose-crisis',
      rule: cite(game.rules, 'crisis.order'),
      params: who(game.table, due.player),
    };
  if (due.kind !== 'discard') return undefined;
  const rule: RuleId = (handLimitChange(game) ?? powersOf(game, due.player).handLimit)?.rule ?? 'hand.limit';
  return { code: 'must-discard', rule, params: { ...who(game.table, due.player), count: due.count } };
}

// What the game is waiting for. A card's choice interrupts a discard, and both interrupt the turn.
import type { RuleId } from '../../model/rule-ids.js';
import { cite } from '../../model/ruleset.js';
import type { AnyDecision, AnyReason } from '../../model/wide.js';
import type { Waiting } from '../action-rule.js';
import { excessCards, handLimit, handLimitChange } from '../decks/hands.js';
import type { Game } from '../game.js';
import type { Interruption } from '../hooks.js';
import { playerIn, powersOf, who } from '../table.js';
import { nextCrises, orderRule } from './draw.js';

export function waitingFor(game: Game): Waiting {
  const { interruption, lateInterruption } = game.rules.hooks;
  const owed = choiceOwed(game, interruption);
  if (owed) return owed;
  const { phase } = game.table.turn;
  if (!limitApplies(game)) return phase;
  if (discarder(game) >= 0) return 'discard';
  return choiceOwed(game, lateInterruption) ?? phase;
}

function choiceOwed(game: Game, interruptions: readonly Interruption[]): Waiting | undefined {
  for (let at = 0; at < interruptions.length; at++) {
    const owed = interruptions[at]!.decision(game);
    if (owed) return owed.kind;
  }
  return undefined;
}

/** The hand limit waits until the cards of a draw are resolved, unless a crisis brings it forward. */
function limitApplies(game: Game): boolean {
  const { phase } = game.table.turn;
  if (phase === 'action' || phase === 'draw' || phase === 'infect') return true;
  return (
    (phase === 'crisis' || phase === 'epidemic') &&
    game.rules.crisesOverlap &&
    handLimitChange(game) !== undefined
  );
}

/** The card's choice that the game waits for, if it waits for one. */
function interruptionOf(game: Game): Interruption | undefined {
  const { interruption, lateInterruption } = game.rules.hooks;
  const isOwed = (each: Interruption): boolean => each.decision(game) !== undefined;
  return (
    interruption.find(isOwed) ??
    (limitApplies(game) && discarder(game) < 0 ? lateInterruption.find(isOwed) : undefined)
  );
}

export function decisionOf(game: Game): AnyDecision {
  const { outcome, turn } = game.table;
  if (outcome) return { kind: 'over', outcome: { ...outcome } };
  const owed = interruptionOf(game)?.decision(game);
  if (owed) return owed;
  if (waitingFor(game) === 'discard') {
    const player = discarder(game);
    return { kind: 'discard', player, count: excessCards(game, player) };
  }
  const { phase: kind, player } = turn;
  return kind === 'choose-crisis' ? { kind, player, cards: nextCrises(game) } : { kind, player };
}

/** The first seat above its hand limit, from the current player up the seats, or -1. */
export function discarder(game: Game): number {
  const { turn, players } = game.table;
  const limit = handLimit(game);
  for (let left = players.length, seat = turn.player; left > 0; left--, seat++) {
    if (seat === players.length) seat = 0;
    // A role can only raise the limit.
    if (playerIn(players, seat).hand.length > limit && excessCards(game, seat) > 0) return seat;
  }
  return -1;
}

/** Refuses to go on while a player owes a choice. */
export function needNothingOwed(game: Game): AnyReason | undefined {
  const interruption = interruptionOf(game);
  if (interruption) return interruption.refusal(game, interruption.decision(game)!.player);
  const due = decisionOf(game);
  if (due.kind === 'choose-crisis')
    return {
      code: 'must-choose-crisis',
      rule: orderRule(game),
      params: who(game.table, due.player),
    };
  if (due.kind !== 'discard') return undefined;
  const rule: RuleId = (handLimitChange(game) ?? powersOf(game, due.player).handLimit)?.rule ?? 'hand.limit';
  return {
    code: 'must-discard',
    rule: cite(game.rules, rule),
    params: { ...who(game.table, due.player), count: due.count },
  };
}

// What all events share: when they can be played, and where the card goes.
import type { DecisionKind } from '../../model/decision.js';
import type { Reason } from '../../model/refusal.js';
import type { AnyEvent, AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { holderOf, takeFromHand } from './hands.js';
import { plus } from '../lists.js';
import type { Play } from '../play.js';
import { playerAt } from '../table.js';
import { interruption } from '../turn/timing.js';

export function needEventMoment(
  table: AnyTable,
  card: AnyEvent,
  kind: DecisionKind,
  ruleset: AnyRuleset,
): Reason | undefined {
  if (kind === 'forecast' || kind === 'choose-crisis') return interruption(table, kind, ruleset);
  if (kind === 'intensify' && card !== 'resilient-population') {
    return { code: 'event-inside-epidemic', rule: 'event.inside-epidemic', params: { card } };
  }
  if (table.turn.infected > 0 && !ruleset.eventsBetweenInfections) {
    return { code: 'event-inside-infect-step', rule: 'event.inside-infect-step', params: { card } };
  }
  return undefined;
}

/** A played event goes to the player discard. One that was stored leaves the game. Returns its holder. */
export function spendEvent(play: Play, card: AnyEvent): number {
  const { table, log } = play;
  const seat = holderOf(table, card);
  const player = playerAt(table, seat);
  const stored = player.stored === card;
  if (stored) {
    player.stored = null;
    table.removed.playerCards.push(card);
  } else {
    takeFromHand(play, seat, card);
    table.playerDiscard = plus(table.playerDiscard, card);
  }
  log?.push({ type: 'event-played', player: seat, card, stored });
  return seat;
}

import type { Reason } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyHandCard, AnyPlayer, AnyTable } from '../../model/wide.js';
import { isEvent } from '../../games/lookup.js';
import { plus, without } from '../lists.js';
import type { Play } from '../play.js';
import { playerAt, who } from '../table.js';

export function isCityCard(card: AnyHandCard): card is AnyCity {
  return !isEvent(card);
}

export function cityCards(player: AnyPlayer): AnyCity[] {
  return player.hand.filter(isCityCard);
}

/** The seat that holds or has stored the card, or -1. */
export function holderOf(table: AnyTable, card: AnyHandCard): number {
  return table.players.findIndex((player) => player.stored === card || player.hand.includes(card));
}

export function notHeld(table: AnyTable, seat: number, card: AnyHandCard, rule: RuleId): Reason {
  return { code: 'card-not-held', rule, params: { ...who(table, seat), card } };
}

export function needCard(table: AnyTable, seat: number, card: AnyHandCard, rule: RuleId): Reason | undefined {
  return playerAt(table, seat).hand.includes(card) ? undefined : notHeld(table, seat, card, rule);
}

export function addToHand({ table }: Play, seat: number, card: AnyHandCard): void {
  const player = playerAt(table, seat);
  player.hand = plus(player.hand, card);
}

export function takeFromHand({ table }: Play, seat: number, card: AnyHandCard): void {
  const player = playerAt(table, seat);
  player.hand = without(player.hand, card);
}

export function discardCard(
  play: Play,
  seat: number,
  card: AnyHandCard,
  reason: 'spent' | 'hand-limit',
): void {
  takeFromHand(play, seat, card);
  play.table.playerDiscard = plus(play.table.playerDiscard, card);
  play.log?.push({ type: 'card-discarded', player: seat, card, reason });
}

/** The current player pays for an action. */
export function spendCard(play: Play, card: AnyCity): void {
  discardCard(play, play.table.turn.player, card, 'spent');
}

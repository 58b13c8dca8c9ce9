import { isCityCard } from '../../model/cards.js';
import { firstOf, remove } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyHandCard, AnyPlayer, AnyReason, AnyTable } from '../../model/wide.js';
import type { Change } from '../card.js';
import type { Game, Play } from '../game.js';
import { playerAt, powersOf, who } from '../table.js';

export function cityCards(player: AnyPlayer): AnyCity[] {
  return player.hand.filter(isCityCard);
}

/** The seat that holds or has stored the card, or -1. */
export function holderOf(table: AnyTable, card: AnyHandCard): number {
  return table.players.findIndex((player) => player.stored === card || player.hand.includes(card));
}

export function handLimitChange({ table, rules }: Game): Change | undefined {
  return firstOf(rules.hooks.handLimit, (change) => change(table));
}

/** How many cards a hand may keep, whatever its player's role. */
export function handLimit(game: Game): number {
  return game.rules.handLimit + (handLimitChange(game)?.by ?? 0);
}

export function handLimitOf(game: Game, seat: number): number {
  return handLimit(game) + (powersOf(game, seat).handLimit?.by ?? 0);
}

export function excessCards(game: Game, seat: number): number {
  return playerAt(game.table, seat).hand.length - handLimitOf(game, seat);
}

export function notHeld(table: AnyTable, seat: number, card: AnyHandCard, rule: RuleId): AnyReason {
  return { code: 'card-not-held', rule, params: { ...who(table, seat), card } };
}

export function needCard(
  table: AnyTable,
  seat: number,
  card: AnyHandCard,
  rule: RuleId,
): AnyReason | undefined {
  return playerAt(table, seat).hand.includes(card) ? undefined : notHeld(table, seat, card, rule);
}

export function needDiscarded(table: AnyTable, card: AnyHandCard, rule: RuleId): AnyReason | undefined {
  return table.playerDiscard.includes(card)
    ? undefined
    : { code: 'not-in-player-discard', rule, params: { card } };
}

export function passCard({ table, log }: Play, card: AnyCity, giver: number, taker: number): void {
  remove(playerAt(table, giver).hand, card);
  playerAt(table, taker).hand.push(card);
  log?.push({ type: 'card-shared', card, giver, taker });
}

/** Takes a city card from the player discard into a hand. */
export function recoverCard({ table, log }: Play, seat: number, card: AnyCity): void {
  remove(table.playerDiscard, card);
  playerAt(table, seat).hand.push(card);
  log?.push({ type: 'card-recovered', player: seat, card });
}

export function discardCard(
  { table, log }: Play,
  seat: number,
  card: AnyHandCard,
  reason: 'spent' | 'hand-limit',
): void {
  remove(playerAt(table, seat).hand, card);
  table.playerDiscard.push(card);
  log?.push({ type: 'card-discarded', player: seat, card, reason });
}

/** The current player pays for an action. */
export function spendCard(play: Play, card: AnyCity): void {
  discardCard(play, play.table.turn.player, card, 'spent');
}

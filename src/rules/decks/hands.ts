import { remove } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import { colorOf } from '../../model/ruleset.js';
import type {
  AnyCity,
  AnyColorCard,
  AnyEvent,
  AnyHandCard,
  AnyPlayer,
  AnyReason,
  AnyTable,
} from '../../model/wide.js';
import type { Modifier } from '../card.js';
import type { Game, Play, Rules } from '../game.js';
import type { Reserve } from '../hooks.js';
import { playerAt, powersOf, who } from '../table.js';

export function cityCards(rules: Rules, { hand }: Pick<AnyPlayer, 'hand'>): AnyCity[] {
  return cardsWhere(hand, rules.isCity, true) as AnyCity[];
}

/** The cards that count in a cure. */
export function colorCards(rules: Rules, { hand }: Pick<AnyPlayer, 'hand'>): AnyColorCard[] {
  return cardsWhere(hand, rules.isEvent, false) as AnyColorCard[];
}

/** `filter` is several times slower on a frozen list. */
function cardsWhere(
  hand: readonly AnyHandCard[],
  test: (card: unknown) => boolean,
  answer: boolean,
): AnyHandCard[] {
  const cards: AnyHandCard[] = [];
  for (let at = 0; at < hand.length; at++) if (test(hand[at]) === answer) cards.push(hand[at]!);
  return cards;
}

/** The seat that holds the card or has it in reserve, or -1. */
export function holderOf(game: Game, card: AnyHandCard): number {
  const { players } = game.table;
  for (let seat = 0; seat < players.length; seat++)
    if (players[seat]!.hand.includes(card) || reserveOf(game, seat, card)) return seat;
  return -1;
}

/** Where a seat has a card outside its hand, if it does. */
export function reserveOf({ table, rules }: Game, seat: number, card: AnyHandCard): Reserve | undefined {
  return rules.hooks.reserve.find((reserve) => reserve.cards(table, seat).includes(card));
}

export function handLimitChange(game: Game): Modifier | undefined {
  const changes = game.rules.hooks.handLimit;
  for (let at = 0; at < changes.length; at++) {
    const change = changes[at]!(game);
    if (change) return change;
  }
  return undefined;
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

export function needDiscarded(
  table: AnyTable,
  card: AnyCity | AnyEvent,
  rule: RuleId,
): AnyReason | undefined {
  return table.playerDiscard.includes(card)
    ? undefined
    : { code: 'not-in-player-discard', rule, params: { card } };
}

export function passCard({ table, log }: Play, card: AnyColorCard, giver: number, taker: number): void {
  remove(playerAt(table, giver).hand, card);
  playerAt(table, taker).hand.push(card);
  log?.push({ type: 'card-shared', card, giver, taker });
}

export function needCityColor(
  rules: Rules,
  card: AnyColorCard,
  city: AnyCity,
  rule: RuleId,
): AnyReason | undefined {
  return colorOf(rules, card) === colorOf(rules, city)
    ? undefined
    : { code: 'colors-differ', rule, params: { card, city } };
}

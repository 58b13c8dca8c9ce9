// The player deck as the table knows it: a stack of piles, the top ones perhaps single cards that it has seen.
import { recordOf } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { PlayerPile } from '../../model/state.js';
import type { AnyPlayerCard, AnyReason, AnyTable } from '../../model/wide.js';
import type { EditableTable, Play, Rules } from '../game.js';

type Piles = EditableTable['playerPiles'];

/** How many city and event cards a pile holds, together with any loose crises among them. */
export function handCardsIn(pile: PlayerPile): number {
  return pile.size - pile.epidemics - pile.crises - (pile.bonus ?? 0);
}

export function deckSize(piles: readonly PlayerPile[]): number {
  return piles.reduce((total, pile) => total + pile.size, 0);
}

/** The top cards that the table has seen, in drawing order. */
export function knownCards(table: Pick<AnyTable, 'knownPlayerCards'>): readonly AnyPlayerCard[] {
  return table.knownPlayerCards ?? [];
}

/** The piles below those cards. */
export function hiddenPiles(table: Pick<AnyTable, 'knownPlayerCards' | 'playerPiles'>): PlayerPile[] {
  return table.playerPiles.slice(0, Math.max(0, table.playerPiles.length - knownCards(table).length));
}

/** What the table knows of a pile with these cards. */
export function pileOf(rules: Rules, cards: readonly AnyPlayerCard[]): PlayerPile {
  return {
    size: cards.length,
    epidemics: cards.filter(rules.isEpidemic).length,
    crises: cards.filter(rules.isPiledCrisis).length,
    ...(rules.bonusCards.length > 0 && { bonus: cards.filter(rules.isBonus).length }),
  };
}

/** The piles of cards that are known in this drawing order. */
export function singlePiles(rules: Rules, order: readonly AnyPlayerCard[]): PlayerPile[] {
  return order.map((card) => pileOf(rules, [card])).reverse();
}

/** Cuts the cards into piles whose sizes differ by at most one, the larger on top, and adds `extras` to each. */
export function cutPiles(cards: number, count: number, extras: PlayerPile): PlayerPile[] {
  if (count > 0)
    return Array.from({ length: count }, (_, index) => ({
      ...extras,
      size: Math.floor((cards + index) / count) + extras.size,
    })).filter(({ size }) => size > 0);
  return cutPiles(cards, 1, recordOf(Object.keys(extras), () => 0) as object as PlayerPile);
}

/** Takes the top card of a deck that has one. */
export function takePlayerCard(play: Play): AnyPlayerCard {
  const { table, rules } = play;
  const card = play.chance.playerCard(play, table.turn.player);
  countOut(rules, table.playerPiles, card);
  if (table.knownPlayerCards?.length) table.knownPlayerCards = table.knownPlayerCards.slice(1);
  return card;
}

/** Counts a card out of the top pile. */
export function countOut(rules: Rules, piles: Piles, card: AnyPlayerCard): void {
  const pile = piles.at(-1)!;
  if (rules.isEpidemic(card)) pile.epidemics--;
  else if (rules.isPiledCrisis(card)) pile.crises--;
  else if (rules.isBonus(card)) pile.bonus!--;
  if (--pile.size === 0) piles.pop();
}

/** Shows the table the top cards, or all if there are fewer. */
export function lookAtPlayerCards(play: Play, count: number): void {
  const { table, rules } = play;
  while (knownCards(table).length < count && hiddenPiles(table).length > 0) {
    const card = play.chance.peekPlayerCard(play);
    const hidden: Piles = hiddenPiles(table);
    countOut(rules, hidden, card);
    stackKnown(play, hidden, [...knownCards(table), card]);
  }
}

/** Puts the cards that the table has seen into a new drawing order. */
export function reorderPlayerCards(play: Play, order: readonly AnyPlayerCard[]): void {
  play.chance.reorderPlayerCards(order);
  stackKnown(play, hiddenPiles(play.table), [...order]);
}

function stackKnown({ table, rules }: Play, hidden: Piles, known: readonly AnyPlayerCard[]): void {
  table.playerPiles = [...hidden, ...singlePiles(rules, known)];
  table.knownPlayerCards = known;
}

export function needPlayerCard({ playerPiles }: AnyTable, rule: RuleId): AnyReason | undefined {
  return playerPiles.length > 0 ? undefined : { code: 'player-deck-empty', rule, params: {} };
}

import { combinations, firstOf } from '../../model/collections.js';
import { cityInfo } from '../../model/ruleset.js';
import type { ActionOf, AnyColor, AnyReason, AnyRole, AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { eradicateIfGone } from '../board/cubes.js';
import { needStation } from '../board/stations.js';
import { cityCards, needCard, spendCard } from '../decks/hands.js';
import type { Game, Rules } from '../game.js';
import { currentPlayer, isCured, powersOf } from '../table.js';
import { isWon, win } from '../turn/ending.js';
import { TURN_ACTION } from '../turn/timing.js';

type Cure = ActionOf<'discover-cure'>;

export const discoverCure: ActionRule<'discover-cure'> = {
  ...TURN_ACTION,
  fields: { color: 'color', cards: 'city-cards' },
  cityCardRule: 'cure.cards',
  check: (game, cure) =>
    needUncured(game.table, cure.color) ??
    needStation(game.table, currentPlayer(game.table).city, 'cure.station') ??
    needCardCount(game, cure) ??
    needMatchingCards(game, cure),
  perform(play, { color, cards }) {
    const { table, log } = play;
    for (const card of [...cards].sort()) spendCard(play, card);
    table.diseases[color] = 'cured';
    log?.push({ type: 'cure-discovered', player: table.turn.player, color });
    if (isWon(play)) return win(play);
    for (const seat of table.players.keys()) powersOf(play, seat).onCure?.(play, seat);
    eradicateIfGone(play, color);
  },
  list({ table, rules }, out) {
    const player = currentPlayer(table);
    const count = cardsToCure(rules, player.role);
    if (player.hand.length < count || !table.stations.includes(player.city)) return;
    for (const color of rules.colors) {
      if (isCured(table, color)) continue;
      const matching = cityCards(player).filter((card) => cityInfo(rules, card).color === color);
      for (const cards of combinations(matching.sort(), count))
        out.push({ type: 'discover-cure', color, cards });
    }
  },
};

export function cardsToCure(rules: Rules, role: AnyRole): number {
  return rules.cureCards + (rules.powers[role].cureCards?.by ?? 0);
}

function needUncured(table: AnyTable, color: AnyColor): AnyReason | undefined {
  return isCured(table, color) ? { code: 'already-cured', rule: 'cure.once', params: { color } } : undefined;
}

function needCardCount(game: Game, { cards }: Cure): AnyReason | undefined {
  const count = cardsToCure(game.rules, currentPlayer(game.table).role);
  if (cards.length === count) return undefined;
  return {
    code: 'wrong-card-count',
    rule: powersOf(game).cureCards?.rule ?? 'cure.cards',
    params: { count },
  };
}

function needMatchingCards({ table, rules }: Game, { color, cards }: Cure): AnyReason | undefined {
  const rule = 'cure.cards';
  return firstOf([...cards.entries()], ([index, card]): AnyReason | undefined => {
    if (cards.indexOf(card) < index) return { code: 'duplicate-card', rule, params: { card } };
    if (cityInfo(rules, card).color !== color) return { code: 'wrong-color', rule, params: { card, color } };
    return needCard(table, table.turn.player, card, rule);
  });
}

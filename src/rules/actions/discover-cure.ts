import { combinations, firstOf } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import { cityInfo } from '../../model/ruleset.js';
import type { ActionOf, AnyCity, AnyColor, AnyReason, AnyRole, AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../action-rule.js';
import { eradicateIfGone } from '../board/cubes.js';
import { needStation } from '../board/stations.js';
import type { Change, Powers } from '../card.js';
import { cityCards, needCard, spendCard } from '../decks/hands.js';
import type { Game, Rules } from '../game.js';
import { currentPlayer, isCured, ownRulesOf, powersOf } from '../table.js';
import { isWon, win } from '../turn/ending.js';
import { TURN_ACTION } from '../turn/timing.js';

type Cure = ActionOf<'discover-cure'>;

export const discoverCure: ActionRule<'discover-cure'> = {
  ...TURN_ACTION,
  fields: { color: 'color', cards: 'city-cards' },
  cityCardRule: 'cure.cards',
  check: (game, cure) => needCure(game, cure),
  perform(play, { color, cards }) {
    const { table, log } = play;
    for (const card of [...cards].sort()) spendCard(play, card);
    table.diseases[color] = 'cured';
    log?.push({ type: 'cure-discovered', player: table.turn.player, color });
    if (isWon(play)) return win(play);
    for (const seat of table.players.keys()) powersOf(play, seat).onCure?.(play, seat);
    eradicateIfGone(play, color);
  },
  list(game, out) {
    if (!atStation(game.table)) return;
    for (const color of game.rules.colors)
      for (const cards of cureSets(game, color)) out.push({ type: 'discover-cure', color, cards });
  },
};

/** The cards that a role spends on the cure of a disease that no card has made harder. */
export function cardsToCure(rules: Rules, role: AnyRole): number {
  return rules.cureCards + (rules.powers[role].cureCards?.by ?? 0);
}

/** What a cure needs, with `substitute` standing in for some of its cards. */
export function needCure(game: Game, cure: Cure, substitute?: Change): AnyReason | undefined {
  const { count, rule } = priceOf(game, powersOf(game), cure.color, substitute);
  return (
    needUncured(game.table, cure.color) ??
    needStation(game.table, currentPlayer(game.table).city, 'cure.station') ??
    (cure.cards.length === count
      ? undefined
      : { code: 'wrong-card-count', rule, params: { count, color: cure.color } }) ??
    needMatchingCards(game, cure)
  );
}

/** Each set of cards, sorted, that `needCure` accepts. */
export function cureSets(game: Game, color: AnyColor, substitute?: Change): AnyCity[][] {
  const { table, rules } = game;
  const player = currentPlayer(table);
  if (!atStation(table) || isCured(table, color)) return [];
  const { count } = priceOf(game, powersOf(game), color, substitute);
  if (player.hand.length < count) return [];
  const own = ownRulesOf(rules, color);
  const matching = cityCards(player).filter((card) => own || cityInfo(rules, card).color === color);
  return combinations(matching.sort(), count).filter((cards) => !own?.needCureCards(game, cards));
}

/** How many cards the current player's cure takes, and the most particular rule that says so. */
export function priceOf(
  game: Game,
  powers: Powers,
  color: AnyColor,
  substitute?: Change,
): { count: number; rule: RuleId } {
  const harder = firstOf(game.rules.hooks.cureCards, (change) => change(game, color));
  return {
    count: game.rules.cureCards + (powers.cureCards?.by ?? 0) + (harder?.by ?? 0) + (substitute?.by ?? 0),
    rule: (harder ?? substitute ?? powers.cureCards ?? ownRulesOf(game.rules, color))?.rule ?? 'cure.cards',
  };
}

function atStation(table: AnyTable): boolean {
  return table.stations.includes(currentPlayer(table).city);
}

function needUncured(table: AnyTable, color: AnyColor): AnyReason | undefined {
  return isCured(table, color) ? { code: 'already-cured', rule: 'cure.once', params: { color } } : undefined;
}

function needMatchingCards(game: Game, { color, cards }: Cure): AnyReason | undefined {
  const { table, rules } = game;
  const own = ownRulesOf(rules, color);
  const rule = own?.rule ?? 'cure.cards';
  const wrongCard = firstOf([...cards.entries()], ([index, card]): AnyReason | undefined => {
    if (cards.indexOf(card) < index) return { code: 'duplicate-card', rule, params: { card } };
    if (!own && cityInfo(rules, card).color !== color)
      return { code: 'wrong-color', rule, params: { card, color } };
    return needCard(table, table.turn.player, card, rule);
  });
  return wrongCard ?? own?.needCureCards(game, cards);
}

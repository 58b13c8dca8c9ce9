import { combinations } from '../../model/collections.js';
import type { Reason } from '../../model/refusal.js';
import type { ActionOf, AnyColor, AnyPlayer, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { cityCards, needCard, spendCard } from '../decks/hands.js';
import { clearCuredCubes, eradicateIfGone } from '../board/cubes.js';
import { win } from '../turn/ending.js';
import type { ActionRule } from '../play.js';
import { needStation } from '../board/stations.js';
import { currentPlayer, isCured } from '../table.js';

export const discoverCure: ActionRule<'discover-cure'> = {
  check: (table, cure, ruleset) =>
    needUncured(table, cure.color) ??
    needStation(table, currentPlayer(table).city, 'cure.station') ??
    needCardCount(currentPlayer(table), cure.cards.length, ruleset) ??
    needMatchingCards(table, cure, ruleset),
  perform(play, { color, cards }) {
    const { table, ruleset, log } = play;
    // A Simulator is given the cards in any order.
    for (const card of [...cards].sort()) spendCard(play, card);
    table.diseases[color] = 'cured';
    log?.push({ type: 'cure-discovered', player: table.turn.player, color });
    if (allCured(table, ruleset)) return win(play);
    const medic = table.players.find((player) => player.role === 'medic');
    if (medic) clearCuredCubes(play, medic.city);
    eradicateIfGone(play, color);
  },
  list(table, out, ruleset) {
    const player = currentPlayer(table);
    const count = cardsToCure(player, ruleset);
    if (player.hand.length < count || !table.stations.includes(player.city)) return;
    const held = cityCards(player);
    for (const color of ruleset.colors) {
      const matching = held.filter((card) => cityInfo(ruleset, card).color === color);
      if (matching.length < count || isCured(table, color)) continue;
      for (const cards of combinations(matching.sort(), count))
        out.push({ type: 'discover-cure', color, cards });
    }
  },
};

export function allCured(table: AnyTable, ruleset: AnyRuleset): boolean {
  return ruleset.colors.every((color) => isCured(table, color));
}

export function cardsToCure({ role }: Pick<AnyPlayer, 'role'>, ruleset: AnyRuleset): number {
  return role === 'scientist' ? ruleset.cureCards - 1 : ruleset.cureCards;
}

function needUncured(table: AnyTable, color: AnyColor): Reason | undefined {
  return isCured(table, color) ? { code: 'already-cured', rule: 'cure.once', params: { color } } : undefined;
}

function needCardCount(player: AnyPlayer, offered: number, ruleset: AnyRuleset): Reason | undefined {
  const count = cardsToCure(player, ruleset);
  if (offered === count) return undefined;
  return {
    code: 'wrong-card-count',
    rule: player.role === 'scientist' ? 'role.scientist.cure' : 'cure.cards',
    params: { count },
  };
}

function needMatchingCards(
  table: AnyTable,
  { color, cards }: ActionOf<'discover-cure'>,
  ruleset: AnyRuleset,
): Reason | undefined {
  const rule = 'cure.cards';
  for (const [index, card] of cards.entries()) {
    if (cards.indexOf(card) < index) return { code: 'duplicate-card', rule, params: { card } };
    if (cityInfo(ruleset, card).color !== color)
      return { code: 'wrong-color', rule, params: { card, color } };
    const missing = needCard(table, table.turn.player, card, rule);
    if (missing) return missing;
  }
  return undefined;
}

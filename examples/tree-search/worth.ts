// All that the search knows of Pandemic: what a table is worth, and which work deserves a try.
import { cardsToCure, cubesAt, rulesetOf, type GameId, type Table } from 'pandemic-rules';
import { isCity, type MacroAction } from 'pandemic-rules/bots';

/** A cure is worth 1. The best hand toward each other one counts too, and cubes and outbreaks count against. */
export function worth(table: Table<GameId>): number {
  const { board, colors, cubesPerColor, losingOutbreak } = rulesetOf(table);
  if (table.outcome?.result === 'won') return colors.length + 1;
  let value = 0.06 * Math.min(4, table.stations.length) - (0.7 * table.outbreaks) / losingOutbreak;
  for (const color of colors) {
    const sets = table.players.map(({ hand, role }) => {
      const cards = hand.filter((card) => isCity(table, card) && board[card]?.color === color);
      return Math.min(1, cards.length / cardsToCure(table, role));
    });
    value += table.diseases[color] === 'active' ? 0.8 * Math.max(...sets) ** 1.5 : 1;
    value -= 0.7 * (1 - (table.supply[color] ?? 0) / cubesPerColor) ** 2;
  }
  const full = Object.values(table.cubes).filter((city) => Object.values(city ?? {}).includes(3));
  return value - 0.08 * full.length - (table.outcome ? 0.5 : 0);
}

/** A lone cube is not worth a journey, and only a cure, a card or a full city is worth a flight. */
export function isPromising(
  table: Table<GameId>,
  { kind, actions, to, spends }: MacroAction<GameId>,
): boolean {
  const work = actions.at(-1);
  if (kind !== 'work' || spends.length > 1) return false;
  if (work?.type === 'build-station') return actions.length <= 2 && spends.length === 0;
  if (work?.type !== 'treat') return true;
  return cubesAt(table, to, work.color) >= (spends.length > 0 ? 3 : actions.length > 2 ? 2 : 1);
}

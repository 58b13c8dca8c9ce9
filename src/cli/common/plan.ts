import type { Action, GameId, Table } from 'pandemic-rules';
import { sample, Simulator } from 'pandemic-rules/bots';
import { formatMove, type Language } from 'pandemic-rules/text';

const COLUMN = 44;

/** A move's notation, with its meaning beside it. */
export function moveLine(table: Table<GameId>, move: Action<GameId>, language: Language): string {
  return `  ${formatMove(move).padEnd(COLUMN)} ${language.action(table, move)}`;
}

/** The same for moves that follow one another, and depend on no hidden card. */
export function planLines(
  table: Table<GameId>,
  plan: readonly Action<GameId>[],
  language: Language,
): string[] {
  const game = new Simulator(sample(table, 0));
  return plan.map((move) => {
    const line = moveLine(game.table, move, language);
    game.apply(move);
    return line;
  });
}

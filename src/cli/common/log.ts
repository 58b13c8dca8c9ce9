import type { Effect, GameId, Table } from 'pandemic-rules';
import type { Language } from 'pandemic-rules/text';

const HEADINGS: readonly Effect<GameId>['type'][] = ['turn-began', 'game-ended'];
const CONSEQUENCES: readonly Effect<GameId>['type'][] = ['cube-placed', 'cube-prevented', 'outbreak'];

/** An action's effects as indented lines, with a gap before each turn. `table` is the one before it. */
export function logLines(
  language: Language,
  table: Table<GameId>,
  effects: readonly Effect<GameId>[],
): string[] {
  return effects
    .filter(({ type }) => type !== 'action-spent')
    .flatMap((effect) => {
      const sentence = language.effect(table, effect);
      if (HEADINGS.includes(effect.type)) return ['', sentence];
      return `${CONSEQUENCES.includes(effect.type) ? '    ' : '  '}${sentence}`;
    });
}

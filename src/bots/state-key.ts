import { gameOf } from '../engine/guard.js';
import { TABLE, type Field } from '../engine/table-fields.js';
import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { Rules } from '../rules/game.js';
import { cubesAt } from '../rules/table.js';

/**
 * A key for transposition tables. It ignores `tick`, the turn's number, any secret, and the order of hands,
 * discards, stations and the like; tables that differ in anything else get different keys. Its text may change
 * between releases, so do not store it.
 */
export function stateKey(table: Table<GameId>): string {
  const game = gameOf(table);
  return keyOf(TABLE, game.table, game.rules);
}

/** Text that is equal for two values exactly when they play alike. */
function keyOf(field: Field, value: unknown, rules: Rules): string {
  if (field.kind === 'variant') return JSON.stringify(rules.variant ?? null);
  if (field.unkeyed || value === null || value === undefined) return '';
  const parts = value as Record<string, unknown>;
  switch (field.kind) {
    case 'plain':
      return String(value);
    case 'by-color':
      return rules.colors.map((color) => parts[color]).join();
    case 'cubes': {
      let key = '';
      for (const city of rules.cities)
        for (const color of rules.colors) key += cubesAt({ cubes: parts }, city, color);
      return key;
    }
    case 'record':
      return Object.entries(field.fields)
        .map(([key, part]) => keyOf(part, parts[key], rules))
        .join('|');
    case 'list':
    case 'bag': {
      const items = (value as unknown[]).map((item) => keyOf(field.item, item, rules));
      return `[${field.kind === 'bag' ? items.sort() : items}]`;
    }
  }
}

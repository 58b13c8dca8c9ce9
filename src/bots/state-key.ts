import { gameOf } from '../engine/guard.js';
import type { GameId } from '../model/games.js';
import { fieldsLike, type Shape } from '../model/shape.js';
import type { Table } from '../model/state.js';
import type { Rules } from '../rules/game.js';
import { nextCrises } from '../rules/turn/draw.js';

/**
 * A key for transposition tables. It ignores `tick`, the turn's number, any secret, and the order of hands,
 * discards, stations and the like; tables that differ in anything else get different keys. Its text may change
 * between releases, so do not store it.
 */
export function stateKey(table: Table<GameId>): string {
  const game = gameOf(table);
  const { turn } = game.table;
  // Crises whose order the players have yet to choose are in none.
  const crises = turn.phase === 'choose-crisis' ? nextCrises(game).length : 0;
  const pending = [...turn.pending.slice(0, crises).sort(), ...turn.pending.slice(crises)];
  return keyOf(fieldsLike(game.rules.shape), { ...game.table, turn: { ...turn, pending } }, game.rules);
}

/** Text that is equal for two values exactly when they play alike. */
function keyOf(shape: Shape, value: unknown, rules: Rules): string {
  if (shape.kind === 'variant') return JSON.stringify(rules.variant ?? null);
  if (shape.unkeyed || value === null || value === undefined) return '';
  const parts = value as Record<string, unknown>;
  switch (shape.kind) {
    case 'keyed': {
      // Most counts are 0, and a comma alone stands for one.
      const isCount = shape.value.kind === 'count' && !shape.sparse;
      let key = '';
      for (const id of shape.by.ids(rules))
        key += `${isCount ? parts[id] || '' : keyOf(shape.value, parts[id], rules)},`;
      return key;
    }
    case 'record':
      return Object.entries(shape.fields)
        .map(([key, part]) => keyOf(part!, parts[key], rules))
        .join('|');
    case 'list':
    case 'bag': {
      const items = (value as unknown[]).map((item) => keyOf(shape.item, item, rules));
      return `[${shape.kind === 'bag' ? items.sort() : items}]`;
    }
    default:
      return String(value);
  }
}

import type { Table } from '../model/state.js';
import type { GameId } from '../model/games.js';
import type { AnyTable } from '../model/wide.js';
import { ownTable, TRUSTED_TABLES } from './ownership.js';

/** A table that is known to hold no secret. */
export type View<R extends GameId = 'base'> = Table<R> & { readonly secret?: never };

/** The state less its `secret`: what a bot, or a client at a table with open hands, may see. */
export function view<R extends GameId>(state: Table<R>): View<R>;
export function view(state: AnyTable): AnyTable {
  const { secret, ...table }: AnyTable & { secret?: unknown } = ownTable(state);
  return TRUSTED_TABLES.add(Object.freeze(table));
}

import type { Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyTable } from '../model/wide.js';
import { claim, ownTable } from './ownership.js';

/** A table that is known to hold no secret. */
export type View<R extends RulesetId = 'base'> = Table<R> & { readonly secret?: never };

/** The state less its `secret`: what a bot, or a client at a table with open hands, may see. */
export function view<R extends RulesetId>(state: Table<R>): View<R>;
export function view(state: AnyTable): AnyTable {
  const { secret, ...table }: AnyTable & { secret?: unknown } = ownTable(state);
  return claim(Object.freeze(table));
}

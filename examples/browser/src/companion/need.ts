import { follow, followSetup } from 'pandemic-rules/tabletop';
import type { Entry, Need, Table } from '../game/types';

/** The next card that an entry must be told at this table, or null once it has them all. */
export function needOf(table: Table, entry: Entry): Need | null {
  const followed =
    'options' in entry
      ? followSetup(entry.options, entry.revealed)
      : follow(table, entry.action, entry.revealed);
  return followed.done ? null : followed.needs;
}

export function withCards(entry: Entry, ...cards: string[]): Entry {
  return { ...entry, revealed: [...(entry.revealed ?? []), ...cards] };
}

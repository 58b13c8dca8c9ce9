// In a journal of format 1, every position is a whole table that takes the place of the one before.
import type { View } from '../../engine/view.js';
import { migrateOptions, migratePosition } from '../../history/record.js';
import type { RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { changesTo, requireSameGame, RESTART, tableAt } from '../corrections/correction.js';
import { within } from '../entries/journal-error.js';
import { readEntry, type JournalEntry } from './entry.js';

/** The entry of today's format that leads to the same table. */
export function readFormat1(before: View<RulesetId> | null, given: unknown): JournalEntry<RulesetId> {
  if (!isRecord(given)) return readEntry(before, given);
  if (!isRecord(given.position))
    return readEntry(before, { ...given, options: migrateOptions(given.options) });
  const entry = readEntry(null, { ...given, position: migratePosition(given.position) });
  if (!before || !('position' in entry)) return entry;
  return within('position', () => {
    const after = tableAt(entry.position);
    requireSameGame(before, after.ruleset);
    return { changes: [...changesTo(before, after), RESTART] };
  });
}

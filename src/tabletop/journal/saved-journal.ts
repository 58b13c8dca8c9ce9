import type { GameId, RulesetId } from '../../model/games.js';
import { REVISION } from '../../model/state.js';
import { readUntrusted } from '../../parsers/untrusted.js';
import { MOST_JOURNAL_VALUES } from '../../schema/limits.js';
import { reopened, savedEntries } from '../entries/entries.js';
import { CODE } from '../entries/journal-error.js';
import { readSavedEntries } from '../entries/saved-entries.js';
import type { JournalEntry } from './entry.js';
import { readFormat1 } from './format-1.js';
import { JOURNAL, type AnyJournal, type Journal } from './journal.js';

const FORMAT = 2;

/** A journal as plain JSON. Every later release opens it. */
export interface SavedJournal<R extends GameId = 'base'> {
  /** The version of this shape. */
  readonly format: 2;
  /** The revision of the rules under which the game was followed. */
  readonly revision: 1;
  /** Every entry in order, the undone ones included. */
  readonly entries: readonly JournalEntry<R>[];
  /** How many of the last entries are undone. The default is none. */
  readonly undone?: number;
}

/** What to store of a journal: its entries, and how many are undone. */
export function saveJournal<R extends GameId>(journal: Journal<R>): SavedJournal<R>;
export function saveJournal(journal: AnyJournal): SavedJournal<RulesetId> {
  return { format: FORMAT, revision: REVISION, ...savedEntries(JOURNAL, journal) };
}

/**
 * Opens what {@link saveJournal} gave, and follows it through to be sure that every entry holds.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is any.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause: a {@link JournalError}, for an entry.
 */
export function parseJournal<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): Journal<NoInfer<R>>;
export function parseJournal(json: unknown, game?: unknown): AnyJournal {
  const value = readUntrusted(json, CODE, MOST_JOURNAL_VALUES);
  const { format, entries, undone } = readSavedEntries(value, 'journal', FORMAT, game);
  return reopened(format === 1 ? { ...JOURNAL, read: readFormat1 } : JOURNAL, entries, undone);
}

/**
 * The same rules with no secret, for a real table: whoever calls says which cards came up.
 * @module pandemic-rules/tabletop
 */
export type * from '../model/need.js';
export { follow, type Followed } from './follow.js';
export { followSetup, type SetupOptions } from './follow-setup.js';
export { ImpossibleCardError } from './impossible.js';

export { JournalError, type JournalEntry, type JournalStep } from './journal/entry.js';
export { addEntry, correctEntry, createJournal, redoEntry, undoEntry, type Journal } from './journal/journal.js';
export { parseJournal, saveJournal, type SavedJournal } from './journal/saved-journal.js';

/**
 * Following a real table: the same rules with no secret, told which cards came up. A journal follows the whole
 * game, and a tracker the two decks alone.
 * @module pandemic-rules/tabletop
 */
export type { ImpossibleCard, ImpossibleCardParams, Need, Question, Revealed } from '../model/need.js';
export { follow, type Followed } from './follow.js';
export { followSetup, type SetupOptions } from './follow-setup.js';
export { ImpossibleCardError } from './impossible.js';
export { nextCards, questionOf, withCard, type OpenEntry } from './question.js';

export type { EntryStep } from './entries/entries.js';
export type { JournalEntry, JournalStep } from './journal/entry.js';
export { addEntry, createJournal, type Journal } from './journal/journal.js';
export { parseJournal, saveJournal, type SavedJournal } from './journal/saved-journal.js';

export type { Change, Conflict, ConflictCause, Entered } from '../model/correction.js';
export type { Fact, FactValue } from './corrections/fact.js';
export { cardsOf, factsOf, withFact, type Subject } from './corrections/facts.js';
export { JournalError } from './entries/journal-error.js';
export {
  cardsIn,
  correctEntry,
  correctSetup,
  insertEntry,
  removeEntry,
  replaceCard,
  swapCards,
} from './mends.js';
export type { EnteredCard, EntryOf } from './mends.js';

export type { TrackedDecks, TrackedPile, TrackedSetup, TrackerEntry } from '../model/tracker.js';
export type { TrackerOptions } from './tracker/options.js';
export { createTracker, parseTracker, saveTracker, track } from './tracker/tracker.js';
export type { SavedTracker, Tracker, TrackerStep } from './tracker/tracker.js';

export { isAutomatic, isJournal, isTracker, parseTimeline, saveTimeline, tableOf } from './timelines.js';
export { redoEntry, undoEntry, type AnyTimeline } from './timelines.js';

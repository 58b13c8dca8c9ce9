// What a frontend does alike with a dealt game, a followed table and a tracker.
import type { View } from '../engine/view.js';
import { isForced } from '../history/forced.js';
import { createHistory, HISTORY, type GameHistory } from '../history/history.js';
import { makeRecord, MOST_RECORD_VALUES, parseRecord, type GameRecord } from '../history/record.js';
import { moveTo, own, redoIn, requireTimeline, stepsOf, undoIn } from '../history/timeline.js';
import type { RedoOptions, Timeline, TimelineKind, UndoOptions } from '../history/timeline.js';
import type { GameId, RulesetId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import type { GameState } from '../model/state.js';
import { isTracked } from '../model/tracker.js';
import { readUntrusted } from '../parsers/untrusted.js';
import { conform, whole } from '../schema/schema.js';
import { play, type Entries, type EntryKind } from './entries/entries.js';
import { inPlayersWords } from './entries/journal-error.js';
import { kindOfSave } from './entries/saved-entries.js';
import { follow } from './follow.js';
import { JOURNAL, type Journal } from './journal/journal.js';
import { parseJournal, saveJournal, type SavedJournal } from './journal/saved-journal.js';
import { parseTracker, saveTracker, TRACKER, type SavedTracker, type Tracker } from './tracker/tracker.js';

/** A game with its past, in any of the three ways to keep one. */
export type AnyTimeline<R extends GameId = GameId> = GameHistory<R> | Journal<R> | Tracker;

/** Whether a timeline follows a whole real table. */
export function isJournal<R extends GameId>(timeline: AnyTimeline<R>): timeline is Journal<R> {
  return isRecord(timeline) && 'table' in timeline;
}

/** Whether a timeline follows the decks alone. */
export function isTracker(timeline: AnyTimeline): timeline is Tracker {
  return isTracked(timeline);
}

/** The kind of a journal or a tracker. */
export function entryKindOf(timeline: unknown): EntryKind<Entries> {
  return (isTracked(timeline) ? TRACKER : JOURNAL) as unknown as EntryKind<Entries>;
}

function kindOf<T extends AnyTimeline>(timeline: T): TimelineKind<T> {
  const kind: unknown = 'source' in requireTimeline<Timeline>(timeline) ? HISTORY : entryKindOf(timeline);
  return kind as TimelineKind<T>;
}

/** The state of a history, or the table of a journal. */
export function tableOf<R extends GameId>(timeline: GameHistory<R> | Journal<R>): GameState<R> | View<R> {
  requireTimeline<Timeline>(timeline);
  return isJournal(timeline) ? timeline.table : timeline.state;
}

/** Whether a frontend can take the next step by itself: it is forced and, at a real table, takes no card. */
export function isAutomatic(timeline: GameHistory<GameId> | Journal<GameId>): boolean {
  const table = tableOf(timeline);
  return isForced(table) && (!isJournal(timeline) || follow(table, { type: 'continue' }).done);
}

/** Takes back the last entry, cards and all, or all since the last choice. Unless `canUndo`, it gives the same value back. */
export function undoEntry<T extends AnyTimeline>(timeline: T, options?: UndoOptions): T {
  return undoIn(kindOf(timeline), timeline, options);
}

/**
 * Enters the last undone entry again. With none, it gives the same value back.
 * @throws {@link JournalError} if a correction has come in its way.
 */
export function redoEntry<T extends AnyTimeline>(timeline: T, options?: RedoOptions): T {
  const known = own(kindOf(timeline), timeline);
  const [next] = known.future;
  // Playing it again gives the error.
  if (next && 'conflict' in next)
    inPlayersWords(() => play(entryKindOf(known), next.before, next.entry, known.past.length));
  return next ? redoIn(kindOf(known), known, options) : timeline;
}

/** What to store of any timeline. A history gives a record of all its actions, with how many are `undone` if any are. */
export function saveTimeline<R extends GameId>(
  timeline: AnyTimeline<R>,
): (GameRecord<R> & { readonly undone?: number }) | SavedJournal<R> | SavedTracker;
export function saveTimeline(timeline: AnyTimeline<RulesetId>): object {
  if (isTracker(timeline)) return saveTracker(timeline);
  if (isJournal(timeline)) return saveJournal(timeline);
  const history = own(HISTORY, timeline);
  const record = makeRecord(
    history.source,
    stepsOf(history).map(({ action }) => action),
  );
  return JSON.parse(JSON.stringify({ ...record, undone: history.future.length || undefined }));
}

/**
 * Opens a record, a journal or a tracker, whichever it is given.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is any.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause.
 */
export function parseTimeline<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[],
): AnyTimeline<NoInfer<R>>;
export function parseTimeline(
  json: unknown,
  game?: RulesetId | readonly RulesetId[],
): AnyTimeline<RulesetId> {
  const value = readUntrusted(json, 'invalid-record', MOST_RECORD_VALUES);
  const kind = kindOfSave(value);
  if (kind === 'tracker') return parseTracker(value, game);
  if (kind === 'journal') return parseJournal(value, game);
  const { undone = 0, ...record } = isRecord(value) ? value : { undone: 0 };
  const history = createHistory<RulesetId>(parseRecord(isRecord(value) ? record : value, game));
  const { length } = history.past;
  return moveTo(HISTORY, history, length - conform(whole(0, length), undone, 'invalid-record', ['undone']));
}

// The two modes behind one set of functions: a dealt game has a history, and a real table a journal.
import { createHistory, gameIds, legalActions, parseRecord, redo, toRecord, undo } from 'pandemic-rules';
import {
  follow,
  JournalError,
  parseJournal,
  redoEntry,
  saveJournal,
  undoEntry,
} from 'pandemic-rules/tabletop';
import type { Effect, History, Journal, Table } from './types';

export type Chronicle = History | Journal;

/** What both kinds know of a past step. A journal's first has no table before it. */
export interface Step {
  readonly before: Table | null;
  readonly after: Table;
  readonly effects: readonly Effect[];
}

export function isJournal(chronicle: Chronicle): chronicle is Journal {
  return 'table' in chronicle;
}

export function tableOf(chronicle: Chronicle): Table {
  return isJournal(chronicle) ? chronicle.table : chronicle.state;
}

/** Whether `continue` is all that anyone can do. */
export function isForced(table: Table): boolean {
  const [first, second] = legalActions(table);
  return first?.type === 'continue' && !second;
}

/** Whether the app takes the next step by itself. At a real table, it cannot draw a card. */
export function isAutomatic(chronicle: Chronicle): boolean {
  const table = tableOf(chronicle);
  return isForced(table) && (!isJournal(chronicle) || follow(table, { type: 'continue' }).done);
}

export function canGoBack(chronicle: Chronicle): boolean {
  return chronicle.past.length > (isJournal(chronicle) ? 1 : 0);
}

export function back(chronicle: Chronicle): Chronicle {
  return isJournal(chronicle) ? undoEntry(chronicle) : undo(chronicle, { pastReveal: true });
}

export function forward(chronicle: Chronicle): Chronicle {
  return isJournal(chronicle) ? redoEntry(chronicle) : redo(chronicle);
}

/** A record or a saved journal. */
export function toJson(chronicle: Chronicle): object {
  return isJournal(chronicle) ? saveJournal(chronicle) : toRecord(chronicle);
}

/** Opens either. A fault is that of the kind which the input seems to be. */
export function fromJson(json: unknown): Chronicle {
  try {
    return parseJournal(json, gameIds);
  } catch (error) {
    if (error instanceof JournalError) throw error;
    return createHistory(parseRecord(json, gameIds));
  }
}

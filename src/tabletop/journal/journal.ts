import { freeze } from 'immer';
import { Trusted } from '../../engine/ownership.js';
import { view, type View } from '../../engine/view.js';
import { MOST_ACTIONS } from '../../schema/limits.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { JournalError, stepOf, type AnyStep, type JournalEntry, type JournalStep } from './entry.js';

/** A real table with its past, as a frozen value. It holds no secret. */
export interface Journal<R extends GameId = 'base'> {
  /** The table now. */
  readonly table: View<R>;
  /** The entries that led to `table`, oldest first. The first is the setup or a position, and cannot be undone. */
  readonly past: readonly JournalStep<R>[];
  /** The entries that were undone, the next to redo first. */
  readonly future: readonly JournalStep<R>[];
}

export type AnyJournal = Journal<RulesetId>;

const TRUSTED = new Trusted<AnyJournal>();

/**
 * Starts a journal from a complete setup, `{ options, revealed }`, or from `{ position }`.
 * @throws {@link JournalError} with the path and the cause.
 */
export function createJournal<R extends GameId = 'base'>(
  first: Exclude<JournalEntry<R>, { action: unknown }>,
): Journal<NoInfer<R>>;
export function createJournal(first: unknown): AnyJournal {
  return replayed([first], 0);
}

/**
 * A journal that is one entry longer. Whatever could have been redone is dropped. Ask {@link follow} for an
 * action's cards first, since an entry holds them all.
 * @throws {@link JournalError} for an illegal action, an impossible or missing card, or a bad position.
 */
export function addEntry<R extends GameId>(journal: Journal<R>, entry: JournalEntry<NoInfer<R>>): Journal<R>;
export function addEntry(journal: AnyJournal, entry: unknown): AnyJournal {
  return seal(extended(own(journal).past, [entry]), 0);
}

/**
 * Puts another entry in the place of `past[index]`, and replays the later ones. A list of entries inserts some
 * there or, if it is empty, deletes that one. Undone entries stay to be redone, as far as they still can be.
 * @throws {@link JournalError} that names the first entry which does not survive. The journal stays as it was.
 */
export function correctEntry<R extends GameId>(
  journal: Journal<R>,
  index: number,
  replacement: JournalEntry<NoInfer<R>> | readonly JournalEntry<NoInfer<R>>[],
): Journal<R>;
export function correctEntry(journal: AnyJournal, index: number, replacement: unknown): AnyJournal {
  const { past, future } = own(journal);
  if (!Number.isInteger(index) || !past[index]) {
    const problem = `expected the place of an entry, from 0 to ${past.length - 1}, but found ${quote(index)}`;
    throw new InvalidInputError('invalid-argument', 'index', problem);
  }
  const steps = extended(past.slice(0, index), [
    ...[replacement].flat(),
    ...entriesOf(past.slice(index + 1)),
  ]);
  if (steps.length === 0)
    throw new InvalidInputError('invalid-argument', 'index', 'a journal cannot lose its only entry');
  const done = steps.length;
  try {
    for (const { entry } of future) steps.push(stepOf(steps.at(-1)!.after, entry, steps.length));
  } catch (error) {
    if (!(error instanceof JournalError)) throw error;
  }
  return seal(steps, steps.length - done);
}

/** Takes back the last entry, cards and all. With only the first left, it gives the same journal back. */
export function undoEntry<R extends GameId>(journal: Journal<R>): Journal<R>;
export function undoEntry(journal: AnyJournal): AnyJournal {
  const { past, future } = own(journal);
  return past.length > 1 ? seal([...past, ...future], future.length + 1) : journal;
}

/** Enters the last undone entry again. With none, it gives the same journal back. */
export function redoEntry<R extends GameId>(journal: Journal<R>): Journal<R>;
export function redoEntry(journal: AnyJournal): AnyJournal {
  const { past, future } = own(journal);
  return future.length > 0 ? seal([...past, ...future], future.length - 1) : journal;
}

export function entriesOf(steps: readonly AnyStep[]): AnyStep['entry'][] {
  return steps.map((step) => step?.entry);
}

/** The journal of at least one entry, the last `undone` of them undone. */
export function replayed(entries: readonly unknown[], undone: number): AnyJournal {
  return seal(extended([], entries), undone);
}

function extended(past: readonly AnyStep[], entries: readonly unknown[]): AnyStep[] {
  if (past.length + entries.length > MOST_ACTIONS)
    throw new InvalidInputError('input-too-large', 'entries', `a journal holds at most ${MOST_ACTIONS}`);
  const steps = [...past];
  for (const entry of entries) steps.push(stepOf(steps.at(-1)?.after ?? null, entry, steps.length));
  return steps;
}

function seal(steps: readonly AnyStep[], undone: number): AnyJournal {
  const past = steps.slice(0, steps.length - undone);
  return TRUSTED.add(freeze({ table: past.at(-1)!.after, past, future: steps.slice(past.length) }, true));
}

/** A copy of a journal, such as one from a worker, is rebuilt from its entries rather than frozen or trusted. */
export function own(journal: AnyJournal): AnyJournal {
  const trusted = TRUSTED.find(journal);
  if (trusted) return trusted;
  if (
    !isRecord(journal) ||
    !Array.isArray(journal.past) ||
    !Array.isArray(journal.future) ||
    journal.past.length === 0
  )
    throw new InvalidInputError(
      'invalid-argument',
      '',
      `expected a journal from createJournal, but found ${quote(journal)}`,
    );
  const rebuilt = replayed(entriesOf([...journal.past, ...journal.future]), journal.future.length);
  if (JSON.stringify(view(journal.table)) === JSON.stringify(rebuilt.table)) return rebuilt;
  const problem = 'is not what the entries of this journal lead to: to edit the table, add a position';
  throw new InvalidInputError('invalid-argument', 'table', problem);
}

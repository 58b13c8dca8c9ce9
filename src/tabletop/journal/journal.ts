import { Trusted } from '../../engine/ownership.js';
import { view, type View } from '../../engine/view.js';
import { own, stepsOf, type Timeline } from '../../history/timeline.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { entriesOf, reopened, replayed, type EntryKind } from '../entries/entries.js';
import { playEntry, readEntry, stepTo, type JournalEntry, type JournalStep } from './entry.js';

/** A real table with its past, as a frozen value. It holds no secret. Its first entry cannot be undone. */
export interface Journal<R extends GameId = 'base'> extends Timeline<JournalStep<R>> {
  /** The table now. */
  readonly table: View<R>;
}

export type AnyJournal = Journal<RulesetId>;

export const JOURNAL: EntryKind<AnyJournal> = {
  expected: 'a journal from createJournal',
  trusted: /* @__PURE__ */ new Trusted(),
  present: ({ past }) => ({ table: past.at(-1)!.after }),
  read: readEntry,
  play: playEntry,
  idle: (before, entry) => stepTo(before, entry, before),
  rebuild(copy) {
    const rebuilt = reopened(JOURNAL, entriesOf(stepsOf(copy)), copy.future.length);
    if (JSON.stringify(view(copy.table)) === JSON.stringify(rebuilt.table)) return rebuilt;
    const problem = 'is not what the entries of this journal lead to: to edit the table, add a position';
    throw new InvalidInputError('invalid-argument', 'table', problem);
  },
};

/**
 * Starts a journal from a complete setup, `{ options, revealed }`, or from `{ position }`.
 * @throws {@link JournalError} with the path and the cause.
 */
export function createJournal<R extends GameId = 'base'>(
  first: Extract<JournalEntry<R>, { options: unknown } | { position: unknown }>,
): Journal<NoInfer<R>>;
export function createJournal(first: unknown): AnyJournal {
  return replayed(JOURNAL, [], { added: [first] });
}

/**
 * A journal that is one entry longer. An action takes the place of whatever could have been redone; a correction
 * keeps it. Ask {@link follow} for an action's cards first, since an entry holds them all.
 * @throws {@link JournalError} for an illegal action, an impossible or missing card, or a bad position.
 */
export function addEntry<R extends GameId>(journal: Journal<R>, entry: JournalEntry<NoInfer<R>>): Journal<R>;
export function addEntry(journal: AnyJournal, entry: unknown): AnyJournal {
  const { past, future } = own(JOURNAL, journal);
  const undone = isRecord(entry) && 'action' in entry ? [] : entriesOf(future);
  return replayed(JOURNAL, past, { added: [entry], undone });
}

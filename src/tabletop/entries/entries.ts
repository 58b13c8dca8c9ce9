// A timeline of entries that can be played again: what a journal and a tracker have in common.
import { own, seal, stepsOf } from '../../history/timeline.js';
import type { Timeline, TimelineKind, TimelineStep } from '../../history/timeline.js';
import { memo, sum } from '../../model/collections.js';
import type { Conflict, Entered } from '../../model/correction.js';
import { InvalidInputError, RulesError } from '../../model/errors.js';
import { LONGEST_TEXT, MOST_ACTIONS, MOST_JOURNAL_VALUES } from '../../schema/limits.js';
import { inPlayersWords, JournalError, Misfit } from './journal-error.js';

/** An entry and what it did. */
export interface EntryStep<Entry, State extends object> extends TimelineStep {
  /** A checked copy of the entry. */
  readonly entry: Entry;
  /** What it was entered at, or null for the first entry. */
  readonly before: State | null;
  /** What it led to. */
  readonly after: State;
  /** Only for an undone entry that a correction keeps from being redone: what is in the way. It then does nothing. */
  readonly conflict?: Conflict;
}

export type AnyStep = EntryStep<Entered['entry'], NonNullable<Entered['before']>>;
export type Entries = Timeline<AnyStep>;
type Step<T extends Entries> = T['past'][number];

export interface EntryKind<T extends Entries> extends TimelineKind<T> {
  /** A copy of a well-formed entry, as it is kept. */
  read(before: Step<T>['before'], given: unknown): Step<T>['entry'];
  /** What an entry does. It may put the entry into a standard form. */
  play(before: Step<T>['before'], entry: Step<T>['entry']): Step<T>;
  /** The step of an entry that does nothing. */
  idle(before: Step<T>['after'], entry: Step<T>['entry']): Step<T>;
}

function read<T extends Entries>(
  kind: EntryKind<T>,
  before: Step<T>['before'],
  given: unknown,
  index: number,
): Step<T>['entry'] {
  try {
    return kind.read(before, given);
  } catch (cause) {
    // A position that contradicts itself is a correction whose changes cannot be worked out.
    const entered = cause instanceof Misfit ? { before, entry: { changes: [] } } : undefined;
    throw cause instanceof RulesError ? new JournalError(index, cause, entered) : cause;
  }
}

/** Plays entry number `index`, which is well formed. */
export function play<T extends Entries>(
  kind: EntryKind<T>,
  before: Step<T>['before'],
  entry: Step<T>['entry'],
  index: number,
): Step<T> {
  try {
    return kind.play(before, entry);
  } catch (cause) {
    throw cause instanceof RulesError ? new JournalError(index, cause, { before, entry }) : cause;
  }
}

/** The entries to play after some steps. */
export interface Replay {
  /** Those that are new. */
  readonly added: readonly unknown[];
  /** Those that followed, and must hold again. */
  readonly later?: readonly unknown[];
  /** Those that are undone. They are all kept, whether they fit or not. */
  readonly undone?: readonly unknown[];
}

/** The timeline of `steps` and some more entries. */
export function replayed<T extends Entries>(
  kind: EntryKind<T>,
  steps: T['past'],
  { added, later = [], undone = [] }: Replay,
): T {
  if (steps.length + added.length + later.length + undone.length > MOST_ACTIONS)
    throw new InvalidInputError('input-too-large', 'entries', `there can be at most ${MOST_ACTIONS}`);
  const past: Step<T>[] = [...steps];
  const add = (given: unknown): void => {
    const before = past.at(-1)?.after ?? null;
    past.push(play(kind, before, read(kind, before, given, past.length), past.length));
  };
  for (const entry of added) add(entry);
  inPlayersWords(() => later.forEach(add));
  if (past.length === 0)
    throw new InvalidInputError('invalid-argument', 'index', 'the first entry cannot go');
  const timeline = { past, future: undoneSteps(kind, past, undone) } as unknown as T;
  requireSavable(stepsOf(timeline));
  return seal(kind, { ...kind.present(timeline, timeline), ...timeline });
}

function undoneSteps<T extends Entries>(
  kind: EntryKind<T>,
  past: T['past'],
  entries: readonly unknown[],
): Step<T>[] {
  const steps: Step<T>[] = [];
  for (const given of entries) {
    const { after: before, conflict } = steps.at(-1) ?? past.at(-1)!;
    const index = past.length + steps.length;
    const entry = read(kind, before, given, index);
    try {
      steps.push(conflict ? { ...kind.idle(before, entry), conflict } : play(kind, before, entry, index));
    } catch (error) {
      if (!(error instanceof JournalError && error.conflict)) throw error;
      const idle = kind.idle(before, entry);
      steps.push({ ...idle, conflict: { ...error.conflict, entry: idle.entry } });
    }
  }
  return steps;
}

export function entriesOf<S extends AnyStep>(steps: readonly S[]): S['entry'][] {
  return steps.map((step) => step?.entry);
}

/** Plays all the entries of a save or a copy, the last `undone` of them undone. */
export function reopened<T extends Entries>(
  kind: EntryKind<T>,
  entries: readonly unknown[],
  undone: number,
): T {
  const done = entries.length - undone;
  return replayed(kind, [], { added: entries.slice(0, done), undone: entries.slice(done) });
}

/** What a save holds of a timeline. */
export function savedEntries<T extends Entries>(
  kind: EntryKind<T>,
  timeline: T,
): { entries: Step<T>['entry'][]; undone: number } {
  const known = own(kind, timeline);
  return { entries: JSON.parse(JSON.stringify(entriesOf(stepsOf(known)))), undone: known.future.length };
}

/** Half of what a parser reads, which leaves room for indentation. */
const MOST_BYTES = LONGEST_TEXT / 2;
/** A save has a few values beside its entries. */
const MOST_ENTRY_VALUES = MOST_JOURNAL_VALUES - 5;

const sizeOf = /* @__PURE__ */ memo((entry: object) => {
  let values = 0;
  const text = JSON.stringify(entry, (_key, value: unknown) => {
    values++;
    return value;
  });
  return { values, bytes: new TextEncoder().encode(text).length };
});

/** Refuses what a parser would not open again. */
function requireSavable(steps: readonly AnyStep[]): void {
  const sizes = steps.map(({ entry }) => sizeOf(entry));
  const refuse = (limit: string): never => {
    throw new InvalidInputError('input-too-large', 'entries', `they would take more than ${limit} to save`);
  };
  if (sum(sizes.map(({ values }) => values)) > MOST_ENTRY_VALUES) refuse(`${MOST_JOURNAL_VALUES} values`);
  if (sum(sizes.map(({ bytes }) => bytes)) > MOST_BYTES) refuse(`${MOST_BYTES} bytes`);
}

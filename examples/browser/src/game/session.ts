// The app's reducer: the game with its past, and what the player is in the middle of.
import { canRedo, canUndo, check, RulesError, stepHistory, type Reason } from 'pandemic-rules';
import {
  addEntry,
  createJournal,
  isJournal,
  isTracker,
  questionOf,
  redoEntry,
} from 'pandemic-rules/tabletop';
import { tableOf, undoEntry, type AnyTimeline, type Conflict } from 'pandemic-rules/tabletop';
import type { Advice } from '../bot/jobs';
import type { Trail } from '../picker/trail';
import type { Action, City, Entry, History, Journal, Step, Table } from './types';

export type Notice =
  | { kind: 'refusal'; refusal: Reason }
  | { kind: 'conflict'; conflict: Conflict }
  /** `detail` is the error's own message, for whoever asks. */
  | { kind: 'badFile' | 'newerFile' | 'badSave' | 'notSaved' | 'botFailed'; detail: string }
  | { kind: 'undoReveals' };

export interface Session {
  readonly timeline: AnyTimeline;
  /** The step to animate. None after an undo or a load. */
  readonly latest: Step | null;
  /** A real table's setup or action that still waits for cards. */
  readonly entering: Entry | null;
  /** The cards told so far for a real table's `continue`. They outlast an event or a correction. */
  readonly drawn: readonly string[];
  /** What has been picked of the next action. */
  readonly trail: Trail;
  /** The city whose menu is open. */
  readonly city: City | null;
  readonly notice: Notice | null;
  /** What comes next if the player agrees to lose this game, or its undone entries. */
  readonly offer: { loses: 'game' | 'undone'; next: Session } | null;
  readonly hinting: boolean;
  /** What is left of the hint's plan that the player follows. Any other move leaves it. */
  readonly chosen: Advice | null;
  readonly autoplay: boolean;
  /** Whether another tab made the last move, and so is the one to play the forced steps after it. */
  readonly following: boolean;
}

export type Command =
  /** `tick` is that of the table they were meant for: a timer may fire just after a click. */
  | { type: 'play'; actions: readonly Action[]; tick: number }
  | { type: 'enter'; entry: Entry }
  /** Takes this game with an entry added or mended. */
  | { type: 'change'; timeline: AnyTimeline }
  /** Begins another game or its setup, but asks first if this one is under way. */
  | { type: 'begin'; timeline?: AnyTimeline; entering?: Entry }
  | { type: 'undo'; pastReveal?: boolean }
  | { type: 'redo' }
  | { type: 'set'; to: Partial<Session> };

export function sessionOf(timeline: AnyTimeline, rest?: Partial<Session>): Session {
  const idle = { latest: null, entering: null, drawn: [], trail: [], city: null, notice: null, offer: null };
  return { timeline, ...idle, hinting: false, chosen: null, autoplay: false, following: false, ...rest };
}

export function reduce(session: Session, command: Command): Session {
  switch (command.type) {
    case 'play':
      return command.tick === tableIn(session.timeline)?.tick
        ? command.actions.reduce(play, session)
        : session;
    case 'enter':
      return enter(session, command.entry);
    case 'change':
      return change(session, command.timeline);
    case 'begin':
      return begin(
        session,
        sessionOf(command.timeline ?? session.timeline, { entering: command.entering ?? null }),
      );
    case 'undo':
      return stepBack(session, command.pastReveal);
    case 'redo':
      return stepForward(session);
    case 'set':
      return { ...session, ...command.to };
  }
}

function tableIn(timeline: AnyTimeline): Table | null {
  return isTracker(timeline) ? null : tableOf(timeline);
}

/** A real table's `continue`, with as many of the cards `drawn` as can still have come up. */
export function drawOf(table: Table, drawn: readonly string[]): Entry {
  const entry = { action: { type: 'continue' }, revealed: drawn } as const;
  const lost = drawn.findIndex((card, place) => {
    const question = questionOf(table, { ...entry, revealed: drawn.slice(0, place) });
    return !question?.options.some(({ value }) => value === card);
  });
  return lost < 0 ? entry : { ...entry, revealed: drawn.slice(0, lost) };
}

function play(session: Session, given: Action): Session {
  const { timeline, drawn, chosen } = session;
  if (isTracker(timeline)) return session;
  const verdict = check(tableOf(timeline), given);
  if (!verdict.ok) return { ...session, notice: { kind: 'refusal', refusal: verdict } };
  const { action } = verdict;
  const next = isJournal(timeline)
    ? enter(session, action.type === 'continue' ? drawOf(timeline.table, drawn) : { action })
    : stepped(session, stepHistory(timeline, action).history);
  const [due, ...plan] = chosen?.plan ?? [];
  const followed = chosen && plan.length > 0 && JSON.stringify(due) === JSON.stringify(action);
  return followed ? { ...next, hinting: true, chosen: { ...chosen, plan } } : next;
}

/** Holds an entry until all its cards are told, and then writes it into the journal. */
function enter(session: Session, entry: Entry): Session {
  const { timeline, drawn } = session;
  const { revealed = [] } = entry;
  const isDraw = 'action' in entry && entry.action.type === 'continue';
  if (questionOf(tableIn(timeline), entry))
    return sessionOf(timeline, isDraw ? { drawn: revealed } : { drawn, entering: entry });
  if ('options' in entry) return sessionOf(createJournal({ ...entry, revealed }));
  if (!isJournal(timeline)) return session;
  return guarded(session, { ...stepped(session, addEntry(timeline, entry)), drawn: isDraw ? [] : drawn });
}

function stepped({ notice, autoplay }: Session, timeline: History | Journal): Session {
  return sessionOf(timeline, {
    latest: timeline.past.at(-1) ?? null,
    // A failure stays for its time, even while the game plays on by itself.
    notice: notice && 'detail' in notice ? notice : null,
    autoplay: autoplay && !tableOf(timeline).outcome,
  });
}

/** A half-entered card stays for as long as the game stands at the same step. */
function change(session: Session, timeline: AnyTimeline): Session {
  const { entering, drawn } = session;
  const [was, is] = [tableIn(session.timeline)?.turn, tableIn(timeline)?.turn];
  const stands = was?.number === is?.number && was?.phase === is?.phase;
  return guarded(
    session,
    sessionOf(timeline, stands ? { drawn, entering: stillOpen(timeline, entering) } : {}),
  );
}

/** The entry, if it is possible in this game and still waits for a card. */
export function stillOpen(timeline: AnyTimeline, entry: Entry | null): Entry | null {
  try {
    return entry && questionOf(tableIn(timeline), entry) && entry;
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
}

/** A new entry replaces the one that was just undone. More than that is dropped only with leave. */
function guarded(session: Session, next: Session): Session {
  const undone = session.timeline.future.filter(({ automatic }) => !automatic).length;
  return undone > 1 && !canRedo(next.timeline) ? { ...session, offer: { loses: 'undone', next } } : next;
}

function begin(session: Session, next: Session): Session {
  const { timeline, entering } = session;
  const underWay = timeline.past.length + timeline.future.length > 0 && !tableIn(timeline)?.outcome;
  return underWay || entering?.revealed?.length ? { ...session, offer: { loses: 'game', next } } : next;
}

/** A real table's setup, while nothing else has been entered. */
export function freshSetup(timeline: AnyTimeline): Entry | undefined {
  const [first, second] = isJournal(timeline) ? [...timeline.past, ...timeline.future] : [];
  return first && !second && 'options' in first.entry ? first.entry : undefined;
}

/** Undo takes back one told card, or else goes to the last choice: the app would play an automatic step again. */
function stepBack(session: Session, pastReveal = false): Session {
  const { timeline, entering, drawn } = session;
  const withoutLast = (from: Session, { revealed = [], ...entry }: Entry): Session =>
    revealed.length > 1 || ('options' in entry && revealed.length > 0)
      ? enter(from, { ...entry, revealed: revealed.slice(0, -1) })
      : { ...from, entering: null, following: false };
  if (entering) return withoutLast(session, entering);
  if (drawn.length > 0) return sessionOf(timeline, { drawn: drawn.slice(0, -1) });
  const setup = freshSetup(timeline);
  if (setup) return withoutLast(session, setup);
  if (!canUndo(timeline, { toChoice: true, pastReveal: true })) return session;
  if (!canUndo(timeline, { toChoice: true, pastReveal }))
    return { ...session, autoplay: false, notice: { kind: 'undoReveals' } };
  const back = undoEntry(timeline, { toChoice: true, pastReveal });
  const entry = isJournal(back) && back.future[0]?.entry;
  return entry && 'action' in entry ? withoutLast(sessionOf(back), entry) : sessionOf(back);
}

function stepForward(session: Session): Session {
  const [next] = session.timeline.future;
  if (next && 'conflict' in next && next.conflict)
    return { ...session, notice: { kind: 'conflict', conflict: next.conflict } };
  return next ? sessionOf(redoEntry(session.timeline, { toChoice: true })) : session;
}

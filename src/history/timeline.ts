// The past and the future that a history, a journal and a tracker have in common.
import { freeze } from 'immer';
import type { Trusted } from '../engine/ownership.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';

/** What undo and redo need to know of a step. */
export interface TimelineStep {
  /** What the step began from. It is null for a setup, which cannot be undone. */
  readonly before: object | null;
  /** Whether nobody chose or told anything: the step was a `continue`, and nothing else was legal. */
  readonly automatic: boolean;
  /** In a dealt game, whether it showed something hidden. */
  readonly revealed?: boolean;
}

/** A frozen value with its past: a history, a journal or a tracker. */
export interface Timeline<S extends TimelineStep = TimelineStep> {
  /** The steps that led to the present, oldest first. */
  readonly past: readonly S[];
  /** The steps that were undone, the next to redo first. */
  readonly future: readonly S[];
}

/** How far undo may go. */
export interface UndoOptions {
  /** Also takes back an action that showed a card, although the players then know what comes. */
  readonly pastReveal?: boolean;
  /** Goes back to before the last real choice, over every automatic step. */
  readonly toChoice?: boolean;
}

/** How far redo goes. */
export interface RedoOptions {
  /** Goes on over the automatic steps that follow, up to the next real choice. */
  readonly toChoice?: boolean;
}

/** What sets one kind of timeline apart. */
export interface TimelineKind<T extends Timeline> {
  /** What a value should have been, for a message. */
  readonly expected: string;
  readonly trusted: Trusted<T>;
  /** All else that `timeline` would hold with these steps in place of its own. */
  present(steps: Pick<T, 'past' | 'future'>, timeline: T): Omit<T, 'past' | 'future'>;
  /** Plays the steps of a copy again, and refuses it if its present is not what they lead to. */
  rebuild(copy: T): T;
}

export function seal<T extends Timeline>(kind: TimelineKind<T>, timeline: T): T {
  return kind.trusted.add(freeze(timeline, true));
}

/** A copy, such as one from a worker, is rebuilt rather than frozen or trusted. */
export function own<T extends Timeline>(kind: TimelineKind<T>, timeline: T): T {
  return kind.trusted.find(timeline) ?? kind.rebuild(requireTimeline(timeline, kind.expected));
}

export function requireTimeline<T extends Timeline>(
  timeline: T,
  expected = 'a history, a journal or a tracker',
): T {
  if (isRecord(timeline) && Array.isArray(timeline.past) && Array.isArray(timeline.future)) return timeline;
  throw new InvalidInputError('invalid-argument', '', `expected ${expected}, but found ${quote(timeline)}`);
}

export function stepsOf<S extends TimelineStep>({ past, future }: Timeline<S>): S[] {
  return [...past, ...future];
}

/** The same steps, with `count` of them in the past. */
export function moveTo<T extends Timeline>(kind: TimelineKind<T>, timeline: T, count: number): T {
  const all = stepsOf(timeline);
  const steps = { past: all.slice(0, count), future: all.slice(count) };
  return seal(kind, { ...kind.present(steps, timeline), ...steps } as unknown as T);
}

export function undoIn<T extends Timeline>(kind: TimelineKind<T>, timeline: T, options?: UndoOptions): T {
  const known = own(kind, timeline);
  const count = undoneTo(known, options);
  return count < 0 ? timeline : moveTo(kind, known, count);
}

export function redoIn<T extends Timeline>(kind: TimelineKind<T>, timeline: T, options?: RedoOptions): T {
  const known = own(kind, timeline);
  if (!canRedo(known)) return timeline;
  let count = 1;
  while (options?.toChoice === true && known.future[count]?.automatic) count++;
  return moveTo(kind, known, known.past.length + count);
}

/** Whether a history, a journal or a tracker has a step to take back: in a history, by default only one that showed no card. */
export function canUndo(timeline: Timeline, options?: UndoOptions): boolean {
  return undoneTo(requireTimeline(timeline), options) >= 0;
}

/** Whether a history, a journal or a tracker has an undone step. */
export function canRedo(timeline: Timeline): boolean {
  return requireTimeline(timeline).future.length > 0;
}

/** How many steps an undo would leave in the past, or -1 if it is not allowed. */
function undoneTo({ past }: Timeline, options: UndoOptions | undefined): number {
  const count = options?.toChoice === true ? past.findLastIndex((step) => !step?.automatic) : past.length - 1;
  const bars = (step: TimelineStep): boolean =>
    !step?.before || (step.revealed === true && options?.pastReveal !== true);
  return past.slice(count).some(bars) ? -1 : count;
}

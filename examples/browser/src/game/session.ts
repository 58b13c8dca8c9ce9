// The app's reducer: the library's history, and what the player is in the middle of.
import { canRedo, canUndo, check, redo, stepHistory, undo, type Refusal } from 'pandemic-rules';
import { isForced } from './moves';
import type { Action, ActionType, City, Entry, History } from './types';

export type Notice =
  | { kind: 'refusal'; refusal: Refusal }
  /** `detail` is the error's own message, for whoever asks. */
  | { kind: 'badFile' | 'newerFile' | 'badSave' | 'notSaved' | 'botFailed'; detail: string }
  | { kind: 'undoReveals' };

export interface Session {
  readonly history: History;
  /** The step to animate. None after an undo or a load. */
  readonly latest: Entry | null;
  /** The type of action whose details are being chosen. */
  readonly choosing: ActionType | null;
  /** The city whose menu is open. */
  readonly city: City | null;
  readonly notice: Notice | null;
  /** A game that waits for the player's leave to replace this one. */
  readonly offered: History | null;
  readonly hinting: boolean;
  readonly autoplay: boolean;
  /** Whether another tab made the last move, and so is the one to play the forced steps after it. */
  readonly following: boolean;
}

export type Command =
  /** `tick` is that of the state they were meant for: a timer may fire just after a click. */
  | { type: 'play'; actions: readonly Action[]; tick: number }
  | { type: 'load'; history: History; following?: boolean }
  /** Loads a game, but asks first if this one is under way. */
  | { type: 'offer'; history: History }
  | { type: 'undo'; pastReveal?: boolean }
  | { type: 'redo' }
  | { type: 'set'; to: Partial<Omit<Session, 'history' | 'latest'>> };

export function sessionOf(history: History): Session {
  return {
    history,
    latest: null,
    choosing: null,
    city: null,
    notice: null,
    offered: null,
    hinting: false,
    autoplay: false,
    following: false,
  };
}

export function reduce(session: Session, command: Command): Session {
  switch (command.type) {
    case 'play':
      return command.tick === session.history.state.tick ? play(session, command.actions) : session;
    case 'load':
      return { ...sessionOf(command.history), following: command.following ?? false };
    case 'offer': {
      const { past, future, state } = session.history;
      const underWay = past.length + future.length > 0 && !state.outcome;
      return underWay ? { ...session, offered: command.history } : sessionOf(command.history);
    }
    case 'undo':
      return stepBack(session, command.pastReveal ?? false);
    case 'redo':
      return stepForward(session.history);
    case 'set':
      return { ...session, ...command.to };
  }
}

/** Plays all of the actions, or none. */
function play(session: Session, actions: readonly Action[]): Session {
  let { history } = session;
  for (const action of actions) {
    const verdict = check(history.state, action);
    if (!verdict.ok) return { ...session, notice: { kind: 'refusal', refusal: verdict } };
    history = stepHistory(history, verdict.action).history;
  }
  return {
    ...sessionOf(history),
    latest: history.past.at(-1) ?? null,
    // A failure stays for its time, even while the game plays on by itself.
    notice: session.notice && 'detail' in session.notice ? session.notice : null,
    autoplay: session.autoplay && !history.state.outcome,
  };
}

/** Undo and redo stop only at choices: the app would play a forced step again at once. */
function stepBack(session: Session, pastReveal: boolean): Session {
  let { history } = session;
  while (history.past.length > 0) {
    if (!canUndo(history, { pastReveal })) {
      return { ...session, autoplay: false, notice: { kind: 'undoReveals' } };
    }
    history = undo(history, { pastReveal });
    if (!isForced(history.state)) break;
  }
  return sessionOf(history);
}

function stepForward(from: History): Session {
  let history = redo(from);
  while (canRedo(history) && isForced(history.state)) history = redo(history);
  return sessionOf(history);
}

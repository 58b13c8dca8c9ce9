// The app's reducer: the game with its past, and what the player is in the middle of.
import { canUndo, check, stepHistory, type GameId, type Reason } from 'pandemic-rules';
import type { RatedPlan } from 'pandemic-rules/bots';
import { addEntry, createJournal } from 'pandemic-rules/tabletop';
import { needOf } from '../companion/need';
import type { Trail } from '../picker/trail';
import { back, canGoBack, forward, isAutomatic, isJournal, tableOf } from './chronicle';
import type { Chronicle, Step } from './chronicle';
import type { Action, City, Entry } from './types';

export type Notice =
  | { kind: 'refusal'; refusal: Reason }
  /** `detail` is the error's own message, for whoever asks. */
  | { kind: 'badFile' | 'newerFile' | 'badSave' | 'notSaved' | 'botFailed'; detail: string }
  | { kind: 'undoReveals' };

export interface Session {
  readonly chronicle: Chronicle;
  /** The step to animate. None after an undo or a load. */
  readonly latest: Step | null;
  /** A real table's setup or action that still waits for cards. */
  readonly entering: Entry | null;
  /** What has been picked of the next action. */
  readonly trail: Trail;
  /** The city whose menu is open. */
  readonly city: City | null;
  readonly notice: Notice | null;
  /** A game that waits for the player's leave to replace this one. */
  readonly offered: Chronicle | null;
  readonly hinting: boolean;
  /** What is left of the hint's plan that the player follows. Any other move leaves it. */
  readonly chosen: RatedPlan<GameId> | null;
  readonly autoplay: boolean;
  /** Whether another tab made the last move, and so is the one to play the forced steps after it. */
  readonly following: boolean;
}

export type Command =
  /** `tick` is that of the table they were meant for: a timer may fire just after a click. */
  | { type: 'play'; actions: readonly Action[]; tick: number }
  | { type: 'enter'; entry: Entry }
  | { type: 'load'; chronicle: Chronicle; with?: Partial<Session> }
  /** Loads a game, but asks first if this one is under way. */
  | { type: 'offer'; chronicle: Chronicle }
  | { type: 'undo'; pastReveal?: boolean }
  | { type: 'redo' }
  | { type: 'set'; to: Partial<Omit<Session, 'chronicle' | 'latest'>> };

export function sessionOf(chronicle: Chronicle): Session {
  return {
    chronicle,
    latest: null,
    entering: null,
    trail: [],
    city: null,
    notice: null,
    offered: null,
    hinting: false,
    chosen: null,
    autoplay: false,
    following: false,
  };
}

export function reduce(session: Session, command: Command): Session {
  switch (command.type) {
    case 'play':
      return command.tick === tableOf(session.chronicle).tick
        ? command.actions.reduce(play, session)
        : session;
    case 'enter':
      return enter(session, command.entry);
    case 'load':
      return { ...sessionOf(command.chronicle), ...command.with };
    case 'offer':
      return offer(session, command.chronicle);
    case 'undo':
      return stepBack(session, command.pastReveal ?? false);
    case 'redo':
      return stepForward(session.chronicle);
    case 'set':
      return { ...session, ...command.to };
  }
}

function play(session: Session, action: Action): Session {
  const { chronicle } = session;
  const verdict = check(tableOf(chronicle), action);
  if (!verdict.ok) return { ...session, notice: { kind: 'refusal', refusal: verdict } };
  const next = isJournal(chronicle)
    ? enter(session, { action })
    : stepped(session, stepHistory(chronicle, action).history);
  const [due, ...plan] = session.chosen?.plan ?? [];
  const followed = plan.length > 0 && JSON.stringify(due) === JSON.stringify(verdict.action);
  return followed && session.chosen ? { ...next, hinting: true, chosen: { ...session.chosen, plan } } : next;
}

/** Holds an entry until all its cards are told, and then writes it into the journal. */
function enter(session: Session, entry: Entry): Session {
  const { chronicle } = session;
  if (needOf(tableOf(chronicle), entry)) return { ...sessionOf(chronicle), entering: entry };
  if ('options' in entry) return offer({ ...session, entering: null }, createJournal(entry));
  return isJournal(chronicle) ? stepped(session, addEntry(chronicle, entry)) : session;
}

function stepped({ notice, autoplay }: Session, chronicle: Chronicle): Session {
  return {
    ...sessionOf(chronicle),
    latest: chronicle.past.at(-1) ?? null,
    // A failure stays for its time, even while the game plays on by itself.
    notice: notice && 'detail' in notice ? notice : null,
    autoplay: autoplay && !tableOf(chronicle).outcome,
  };
}

function offer(session: Session, offered: Chronicle): Session {
  const { past, future } = session.chronicle;
  const underWay = past.length + future.length > 0 && !tableOf(session.chronicle).outcome;
  return underWay ? { ...session, offered } : sessionOf(offered);
}

/** Undo takes back a told card, or else goes to the last choice: the app would play an automatic step again. */
function stepBack(session: Session, pastReveal: boolean): Session {
  let { chronicle } = session;
  const { entering } = session;
  if (entering) {
    const revealed = entering.revealed?.slice(0, -1) ?? [];
    // An action that is left with no cards is not begun, so events can be played before it again.
    return {
      ...session,
      entering: revealed.length > 0 || 'options' in entering ? { ...entering, revealed } : null,
    };
  }
  while (canGoBack(chronicle)) {
    if (!isJournal(chronicle) && !canUndo(chronicle, { pastReveal }))
      return { ...session, autoplay: false, notice: { kind: 'undoReveals' } };
    chronicle = back(chronicle);
    if (!isAutomatic(chronicle)) break;
  }
  return sessionOf(chronicle);
}

function stepForward(from: Chronicle): Session {
  let chronicle = forward(from);
  while (chronicle.future.length > 0 && isAutomatic(chronicle)) chronicle = forward(chronicle);
  return sessionOf(chronicle);
}

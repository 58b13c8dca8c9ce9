import { choices, legalActions, view } from 'pandemic-rules';
import { isAutomatic, isJournal, tableOf } from 'pandemic-rules/tabletop';
import { createContext, use, useMemo, type Dispatch } from 'react';
import { ahead, optionsOf, type Trail } from '../picker/trail';
import type { Command, Session } from './session';
import type { Action, History, Journal, Table } from './types';

/** What every screen has. */
export interface Shell extends Session {
  readonly send: Dispatch<Command>;
}

/** What the screen of a whole table has. */
export interface Game extends Shell {
  readonly timeline: History | Journal;
  /** The table. Outside the history, nothing holds a secret. */
  readonly state: Table;
  readonly legal: readonly Action[];
  /** Each type of action, open or closed. */
  readonly types: Trail;
  /** Whether the app takes the next step by itself. It never writes over a real table's undone entries. */
  readonly automatic: boolean;
  play(...actions: Action[]): void;
  /** Adds an option to a trail, by default an empty one: plays the action that it completes, or says why it is closed. */
  pick(option: Trail[number], after?: Trail): void;
}

/** These are played at once. Any other, even with one way to do it, spends or shows a card and gets a second look. */
const HARMLESS: unknown[] = ['treat', 'build-station', 'pass', 'discard'];

export const ShellContext = createContext<Shell | null>(null);
export const GameContext = createContext<Game | null>(null);

export const useShell = (): Shell => use(ShellContext)!;
export const useGame = (): Game => use(GameContext)!;

export function useNewGame(timeline: History | Journal): Game {
  const shell = useShell();
  const table = useMemo(() => {
    const state = view(tableOf(timeline));
    const automatic = isAutomatic(timeline) && !(isJournal(timeline) && timeline.future.length > 0);
    return { timeline, state, automatic, legal: legalActions(state), types: optionsOf(choices(state)) };
  }, [timeline]);

  const { send } = shell;
  const play = (...actions: Action[]): void => send({ type: 'play', actions, tick: table.state.tick });
  const pick: Game['pick'] = (option, after = []) => {
    const { part, value, refusal } = option;
    if (refusal) return send({ type: 'set', to: { notice: { kind: 'refusal', refusal } } });
    const next = ahead(table.state, option.next);
    if (next.done && (part !== 'type' || HARMLESS.includes(value))) return play(next.action);
    send({ type: 'set', to: { trail: [...after, option], city: null, notice: null } });
  };
  return { ...shell, ...table, play, pick };
}

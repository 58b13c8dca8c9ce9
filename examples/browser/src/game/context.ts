import { choices, legalActions, view } from 'pandemic-rules';
import { createContext, use, useMemo, useReducer, type Dispatch } from 'react';
import { ahead, optionsOf, type Trail } from '../picker/trail';
import { tableOf } from './chronicle';
import { reduce, type Command, type Session } from './session';
import type { Action, Table } from './types';

export interface Game extends Session {
  /** The table. Outside the history, nothing holds a secret. */
  readonly state: Table;
  readonly legal: readonly Action[];
  /** Each type of action, open or closed. */
  readonly types: Trail;
  readonly send: Dispatch<Command>;
  play(...actions: Action[]): void;
  /** Adds an option to a trail, by default an empty one: plays the action that it completes, or says why it is closed. */
  pick(option: Trail[number], after?: Trail): void;
}

/** These are played at once. Any other, even with one way to do it, spends or shows a card and gets a second look. */
const HARMLESS: unknown[] = ['treat', 'build-station', 'pass', 'discard'];

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  const game = use(GameContext);
  if (!game) throw new Error('useGame needs a GameContext above it');
  return game;
}

export function useNewSession(first: Session): Game {
  const [session, send] = useReducer(reduce, first);
  const table = useMemo(() => {
    const state = view(tableOf(session.chronicle));
    return { state, legal: legalActions(state), types: optionsOf(choices(state)) };
  }, [session.chronicle]);

  return useMemo(() => {
    const play = (...actions: Action[]): void => send({ type: 'play', actions, tick: table.state.tick });
    const pick: Game['pick'] = (option, after = []) => {
      const { part, value, refusal } = option;
      if (refusal) return send({ type: 'set', to: { notice: { kind: 'refusal', refusal } } });
      const next = ahead(table.state, option.next);
      if (next.done && (part !== 'type' || HARMLESS.includes(value))) return play(next.action);
      send({ type: 'set', to: { trail: [...after, option], city: null, notice: null } });
    };
    return { ...session, ...table, send, play, pick };
  }, [session, table]);
}

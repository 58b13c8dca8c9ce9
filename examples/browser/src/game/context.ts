import { check, legalActions, view } from 'pandemic-rules';
import { createContext, use, useMemo, useReducer, type Dispatch } from 'react';
import { tableOf } from './chronicle';
import { attemptAt, isEvent } from './moves';
import { reduce, type Command, type Session } from './session';
import type { Action, ActionType, Table } from './types';

export interface Game extends Session {
  /** The table. Outside the history, nothing holds a secret. */
  readonly state: Table;
  readonly legal: readonly Action[];
  readonly send: Dispatch<Command>;
  play(...actions: Action[]): void;
  /** Starts on a type of action: plays it if there is nothing to choose, or says why it cannot be done. */
  begin(type: ActionType): void;
}

export const GameContext = createContext<Game | null>(null);

export function useGame(): Game {
  const game = use(GameContext);
  if (!game) throw new Error('useGame needs a GameContext above it');
  return game;
}

export function useNewSession(first: Session): Game {
  const [session, send] = useReducer(reduce, first);
  const state = useMemo(() => view(tableOf(session.chronicle)), [session.chronicle]);
  const legal = useMemo(() => legalActions(state), [state]);

  return useMemo(() => {
    const play = (...actions: Action[]): void => send({ type: 'play', actions, tick: state.tick });
    const begin = (type: ActionType): void => {
      const options = legal.filter((action) => action.type === type);
      // Spending a card is worth a second look, even when there is one way to do it.
      const instant = !isEvent(state, type) && type !== 'share-knowledge' && type !== 'store-event';
      if (options.length === 1 && instant) return play(...options);
      if (options.length > 0) return send({ type: 'set', to: { choosing: type, city: null, notice: null } });
      const refusal = check(state, attemptAt(state, type));
      if (!refusal.ok) send({ type: 'set', to: { notice: { kind: 'refusal', refusal } } });
    };
    return { ...session, state, legal, send, play, begin };
  }, [session, state, legal]);
}

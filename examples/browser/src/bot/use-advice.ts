import { view } from 'pandemic-rules';
import { useEffect, useState, type Dispatch } from 'react';
import type { Command } from '../game/session';
import type { GameState } from '../game/types';
import type { Advice, Answer, Question } from './advice';

let worker: Worker | undefined;
let questions = 0;

/** Asks the worker about a state. An answer about any other state is dropped. */
export function useAdvice(
  state: GameState,
  wanted: Question['wanted'] | null,
  send: Dispatch<Command>,
): Advice | undefined {
  const [heard, setHeard] = useState<{ state: GameState; advice: Advice }>();

  useEffect(() => {
    if (!wanted) return;
    const id = ++questions;
    const asked = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    asked.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (data.id === id) setHeard({ state, advice: data });
    };
    asked.onerror = ({ message = '' }) => {
      asked.terminate();
      worker = undefined;
      const notice = { kind: 'botFailed', detail: message } as const;
      send({ type: 'set', to: { autoplay: false, hinting: false, notice } });
    };
    asked.postMessage({ id, table: view(state), wanted } satisfies Question);
  }, [state, wanted, send]);

  return wanted && heard?.state === state ? heard.advice : undefined;
}

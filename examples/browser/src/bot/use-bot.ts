import { useEffect, useState, type Dispatch } from 'react';
import type { Command } from '../game/session';
import type { Answer, Job, Question } from './jobs';

let worker: Worker | undefined;
let questions = 0;

/** The worker's answer to a question, once it has come. An answer to an earlier question is dropped. */
export function useBot<J extends Job>(
  job: J,
  question: Question<J> | null,
  send: Dispatch<Command>,
): Answer<J> | undefined {
  const [heard, setHeard] = useState<{ question: Question<J>; answer: Answer<J> }>();

  useEffect(() => {
    if (!question) return;
    const id = ++questions;
    const asked = (worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    const hear = ({ data }: MessageEvent<{ id: number; answer: Answer<J> }>): void => {
      if (data.id === id) setHeard({ question, answer: data.answer });
    };
    asked.addEventListener('message', hear);
    asked.onerror = ({ message = '' }) => {
      asked.terminate();
      worker = undefined;
      const notice = { kind: 'botFailed', detail: message } as const;
      send({ type: 'set', to: { autoplay: false, hinting: false, notice } });
    };
    asked.postMessage({ id, job, question });
    return () => asked.removeEventListener('message', hear);
  }, [job, question, send]);

  return heard?.question === question ? heard.answer : undefined;
}

import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Action } from '../game/types';
import { useWords } from '../labels/words';
import type { Answer } from './jobs';
import { Plan } from './Plan';

/** The bot's best plans side by side, or word that it is still thinking. */
export function Hint({ plans }: { plans: Answer<'hint'> | undefined }): ReactNode {
  const { state, play, send } = useGame();
  const { labels, number } = useWords();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), [plans]);
  const begin = (plan: readonly Action[]): void => {
    play(...plan.slice(0, 1));
    send({ type: 'set', to: { hinting: true } });
  };
  return (
    <section ref={panel} className="hint" aria-label={labels.hint} aria-live="polite">
      {!plans && <p className="aside">{labels.thinking}</p>}
      {plans?.map((rated, index) => (
        <div key={index} className="stack">
          <Plan table={state} rated={rated} title={labels.plan(number(index + 1), number(plans.length))} />
          <button type="button" className="option" onClick={() => begin(rated.plan)}>
            {labels.playHint}
          </button>
        </div>
      ))}
    </section>
  );
}

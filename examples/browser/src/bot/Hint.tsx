import { Play } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Option, Tool } from '../ui/Tool';
import type { Answer } from './jobs';
import { Plan } from './Plan';

/** The bot's best plans, or the rest of the one that the player follows. */
export function Hint({ plans }: { plans: Answer<'hint'> | undefined }): ReactNode {
  const { state, chosen, play, send } = useGame();
  const { labels, number } = useWords();
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), [plans]);
  return (
    <section ref={panel} className="hint stack" aria-label={labels.hint} aria-live="polite">
      {!plans && <p className="aside">{labels.thinking}</p>}
      {plans?.map((rated, index) => (
        <div key={index}>
          <Plan
            table={state}
            rated={rated}
            title={chosen ? labels.yourPlan : labels.plan(number(index + 1))}
          />
          <Tool
            icon={Play}
            label={chosen ? labels.playNext : labels.playHint}
            onClick={() => {
              send({ type: 'set', to: { chosen: rated } });
              play(...rated.plan.slice(0, 1));
            }}
          />
        </div>
      ))}
      {chosen && (
        <Option kind="quiet" onClick={() => send({ type: 'set', to: { chosen: null } })}>
          {labels.otherPlans}
        </Option>
      )}
    </section>
  );
}

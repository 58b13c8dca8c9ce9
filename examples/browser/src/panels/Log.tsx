import { Pencil } from 'lucide-react';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Mend } from '../companion/Mend';
import { isJournal, type Step } from '../game/chronicle';
import { useGame } from '../game/context';
import { moodOf } from '../game/cues';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';

/** Every effect so far, in words. It is drawn from the past steps, so it follows undo, reload and language. */
export function Log(): ReactNode {
  const { chronicle } = useGame();
  const { labels } = useWords();
  const [mending, setMending] = useState<number>();
  const lines = useRef<HTMLDivElement>(null);
  useEffect(() => {
    lines.current?.scrollTo({ top: lines.current.scrollHeight });
  }, [chronicle, labels]);
  return (
    <>
      <section className="log">
        <h2>{labels.log}</h2>
        <div ref={lines} role="log" aria-label={labels.log} tabIndex={0}>
          {chronicle.past.length === 0 && <p>{labels.goal}</p>}
          {chronicle.past.map((step, index) => (
            <article key={index}>
              <div>
                {'entry' in step && !('action' in step.entry) ? (
                  index > 0 ? (
                    labels.corrected
                  ) : (
                    labels.setup
                  )
                ) : (
                  <Lines step={step} />
                )}
              </div>
              {isJournal(chronicle) && (
                <Tool icon={Pencil} label={labels.mend} onClick={() => setMending(index)} />
              )}
            </article>
          ))}
        </div>
      </section>
      {isJournal(chronicle) && mending !== undefined && (
        <Mend journal={chronicle} index={mending} onClose={() => setMending(undefined)} />
      )}
    </>
  );
}

export const Lines = memo(function Lines({ step }: { step: Step }): ReactNode {
  const { language, describe } = useWords();
  return step.effects
    .filter(({ type }) => type !== 'action-spent')
    .map((effect, index) => (
      <p key={index} className={moodOf(effect) ?? effect.type}>
        {language.effect(step.before ?? step.after, effect)}
        {(effect.type === 'crisis-began' || effect.type === 'strain-card-began') && (
          <small>{describe(effect.card)}</small>
        )}
      </p>
    ));
});

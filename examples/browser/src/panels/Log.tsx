import { Pencil } from 'lucide-react';
import { isJournal, isTracker } from 'pandemic-rules/tabletop';
import { entryText } from 'pandemic-rules/text';
import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import { Mend } from '../companion/Mend';
import { useShell } from '../game/context';
import { moodOf } from '../game/cues';
import type { Step } from '../game/types';
import { useWords } from '../labels/words';
import { Tool } from '../ui/Tool';

/** Every effect so far, in words. It is drawn from the past steps, so it follows undo, reload and language. */
export function Log(): ReactNode {
  const { timeline } = useShell();
  const { language, labels } = useWords();
  const [mending, setMending] = useState<number>();
  const lines = useRef<HTMLDivElement>(null);
  const mendable = (isJournal(timeline) || isTracker(timeline)) && timeline;
  useEffect(() => void lines.current?.scrollTo({ top: lines.current.scrollHeight }), [timeline, labels]);
  return (
    <section className="log">
      <h2>{labels.log}</h2>
      <div ref={lines} role="log" aria-label={labels.log} tabIndex={0}>
        {timeline.past.length === 0 && <p>{labels.goal}</p>}
        {timeline.past.map((step, index) => (
          <article key={index}>
            <div>
              {'effects' in step && step.effects.length > 0 ? (
                <Lines step={step} />
              ) : (
                'entry' in step && entryText(step, language)
              )}
            </div>
            {mendable && !step.automatic && !(index === 0 && isTracker(timeline)) && (
              <Tool icon={Pencil} label={labels.mend} onClick={() => setMending(index)} />
            )}
          </article>
        ))}
      </div>
      {mendable && mending !== undefined && timeline.past[mending] && (
        <Mend timeline={mendable} index={mending} onClose={() => setMending(undefined)} />
      )}
    </section>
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

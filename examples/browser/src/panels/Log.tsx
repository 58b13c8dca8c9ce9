import { memo, useEffect, useRef, type ReactNode } from 'react';
import { useGame } from '../game/context';
import { moodOf } from '../game/timeline';
import type { Entry } from '../game/types';
import { useWords } from '../labels/words';

/** Every effect so far, in words. It is drawn from the history, so it follows undo, reload and language. */
export function Log(): ReactNode {
  const { history } = useGame();
  const { labels } = useWords();
  const lines = useRef<HTMLDivElement>(null);
  useEffect(() => {
    lines.current?.scrollTo({ top: lines.current.scrollHeight });
  }, [history, labels]);
  return (
    <section className="log">
      <h2>{labels.log}</h2>
      <div ref={lines} role="log" aria-label={labels.log} tabIndex={0}>
        {history.past.length === 0 && <p>{labels.goal}</p>}
        {history.past.map((entry, index) => (
          <Lines key={index} entry={entry} />
        ))}
      </div>
    </section>
  );
}

const Lines = memo(function Lines({ entry }: { entry: Entry }): ReactNode {
  const { language } = useWords();
  return entry.effects
    .filter(({ type }) => type !== 'action-spent')
    .map((effect, index) => (
      <p key={index} className={moodOf(effect) ?? effect.type}>
        {language.effect(entry.before, effect)}
        {effect.type === 'crisis-began' && (
          <small>{language.describe(effect.card, entry.before.ruleset)}</small>
        )}
      </p>
    ));
});

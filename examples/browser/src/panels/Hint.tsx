import { tryApply } from 'pandemic-rules';
import type { Language } from 'pandemic-rules/text';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Advice } from '../bot/advice';
import { useGame } from '../game/context';
import type { Action, GameState } from '../game/types';
import { useWords } from '../labels/words';

/** The bot's plan, or word that it is still thinking. */
export function Hint({ advice }: { advice: Advice | undefined }): ReactNode {
  const { state, play, send } = useGame();
  const { language, labels, percent } = useWords();
  const first = advice?.plan[0];
  const panel = useRef<HTMLElement>(null);
  useEffect(() => void panel.current?.scrollIntoView({ block: 'nearest' }), [advice]);
  const follow = (): void => {
    if (!first) return;
    play(first);
    send({ type: 'set', to: { hinting: true } });
  };
  return (
    <section ref={panel} className="hint stack" aria-label={labels.hint} aria-live="polite">
      {!first && <p className="aside">{labels.thinking}</p>}
      {first && (
        <>
          <ol>
            {stepsOf(state, advice.plan, language).map((step, index) => (
              <li key={index}>{step}</li>
            ))}
          </ol>
          {advice.winChance !== undefined && (
            <p className="aside">{labels.winChance(percent(advice.winChance))}</p>
          )}
        </>
      )}
      <button type="button" className="option" aria-disabled={!first} onClick={follow}>
        {labels.playHint}
      </button>
    </section>
  );
}

/** Words each action at the table that it will meet, and stops where a card would be revealed. */
function stepsOf(state: GameState, [action, ...rest]: readonly Action[], language: Language): string[] {
  if (!action) return [];
  const reveals = action.type === 'continue' || action.type === 'forecast';
  return [
    language.action(state, action),
    ...(reveals ? [] : stepsOf(tryApply(state, action), rest, language)),
  ];
}

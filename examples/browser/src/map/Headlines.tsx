import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { heldUntil, moodOf, type Cue } from '../game/cues';
import { useWords } from '../labels/words';

/** The big news of the latest step, over the map. The log has the same for screen readers. */
export function Headlines({ cues }: { cues: Cue[] }): ReactNode {
  const { state, latest } = useGame();
  const { language } = useWords();
  return (
    <div key={state.tick} className="headlines" aria-hidden>
      {cues.map(
        ({ effect, at }, index) =>
          latest?.before &&
          moodOf(effect) && (
            <p key={index} className={moodOf(effect)} style={heldUntil(at)}>
              {language.effect(latest.before, effect)}
              {(effect.type === 'crisis-began' || effect.type === 'strain-card-began') && (
                <small>{language.describe(effect.card, state)}</small>
              )}
            </p>
          ),
      )}
    </div>
  );
}

import { Moon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';

/** The cards in force, and what any crisis of this turn or the last did. */
export function InForce(): ReactNode {
  const { state, chronicle } = useGame();
  const { language, describe } = useWords();
  const recent = chronicle.past
    .filter(({ after }) => after.turn.number >= state.turn.number - 1)
    .flatMap(({ effects }) => effects)
    .flatMap((effect) => (effect.type === 'crisis-began' && !effect.ongoing ? effect.card : []));
  const crises = [...new Set([state.crisis ?? [], recent].flat())];
  if (crises.length === 0 && !state.quietNight) return null;
  return (
    <section className="stack">
      {crises.map((card) => (
        <p key={card} className="in-force bad">
          <TriangleAlert className="icon" />
          <span>
            <b>{language.name(card)}</b> {describe(card)}
          </span>
        </p>
      ))}
      {state.quietNight && (
        <p className="in-force good">
          <Moon className="icon" />
          <b>{language.name('one-quiet-night')}</b>
        </p>
      )}
    </section>
  );
}

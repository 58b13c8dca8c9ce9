import { inForce } from 'pandemic-rules';
import { inForceText } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';

/** The cards in force, each with what it does. */
export function InForce(): ReactNode {
  const { state } = useGame();
  const { language, name, describe, isEvent, list } = useWords();
  const cards = inForce(state);
  if (cards.length === 0) return null;
  // Several descriptions would push the turn off a phone's screen, so they fold away.
  return (
    <details className="in-force" open={cards.length === 1}>
      <summary>{list(cards.map((item) => inForceText(state, item, language)))}</summary>
      {cards.map(({ card }, index) => (
        <p key={index} className={isEvent(card) ? 'good' : 'bad'}>
          {cards.length > 1 && <b>{name(card)} </b>}
          {describe(card)}
        </p>
      ))}
    </details>
  );
}

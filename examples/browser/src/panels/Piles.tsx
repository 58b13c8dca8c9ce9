import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** Both discards. */
export function Piles(): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  return (
    <section className="piles">
      <Pile name={language.name('infection-discard')} cards={state.infectionDiscard} open />
      <Pile name={language.name('player-discard')} cards={state.playerDiscard} />
    </section>
  );
}

function Pile({
  name,
  cards,
  open,
}: {
  name: string;
  cards: readonly HandCard[];
  open?: boolean;
}): ReactNode {
  const { labels, number } = useWords();
  return (
    <details open={open}>
      <summary>
        {name} <b>{number(cards.length)}</b>
      </summary>
      <div className="cards">
        {cards.toReversed().map((card) => (
          <Card key={card} card={card} />
        ))}
        {cards.length === 0 && <small>{labels.empty}</small>}
      </div>
    </details>
  );
}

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
      <Pile name={language.name('infection-discard')} cards={state.infectionDiscard.toReversed()} open />
      <Pile name={language.name('player-discard')} cards={state.playerDiscard.toReversed()} />
    </section>
  );
}

interface Props {
  name: string;
  cards: readonly HandCard[];
  note?: string;
  open?: boolean;
}

export function Pile({ name, cards, note, open }: Props): ReactNode {
  const { labels, number } = useWords();
  return (
    <details open={open}>
      <summary>
        {name} <b>({number(cards.length)})</b> {note && `· ${note}`}
      </summary>
      <div className="cards">
        {cards.map((card) => (
          <Card key={card} card={card} />
        ))}
        {cards.length === 0 && <small>{labels.empty}</small>}
      </div>
    </details>
  );
}

import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** Both discards, and what each challenge is. */
export function Piles(): ReactNode {
  const { state } = useGame();
  const { language, describe } = useWords();
  return (
    <section className="piles">
      <Pile name={language.name('infection-discard')} cards={state.infectionDiscard.toReversed()} open />
      <Pile name={language.name('player-discard')} cards={state.playerDiscard.toReversed()} />
      {state.settings.challenges?.map((challenge) => (
        <details key={challenge}>
          <summary>{language.name(challenge)}</summary>
          {describe(challenge)}
        </details>
      ))}
    </section>
  );
}

interface Props {
  name: string;
  cards: readonly HandCard[];
  /** A card's odds. They stand once, in the heading, if all cards share them. */
  note?(card: string): string;
  open?: boolean;
}

export function Pile({ name, cards, note, open }: Props): ReactNode {
  const { labels, number } = useWords();
  const [shared, other] = new Set(note && cards.map(note));
  return (
    <details open={open}>
      <summary>
        {name} <b>({number(cards.length)})</b> {shared && !other && `· ${labels.chanceEach(shared)}`}
      </summary>
      <div className="cards">
        {cards.map((card, index) => (
          <Card key={index} card={card}>
            {other && ` ${note?.(card)}`}
          </Card>
        ))}
        {cards.length === 0 && <small>{labels.empty}</small>}
      </div>
    </details>
  );
}

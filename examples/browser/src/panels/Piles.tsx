import { Moon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import type { HandCard } from '../game/types';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** What lies face up beside the board: anything in force, and both discards. */
export function Piles(): ReactNode {
  const { state } = useGame();
  const { language } = useWords();
  return (
    <section className="piles">
      {state.crisis && (
        <p className="in-force bad">
          <TriangleAlert className="icon" />
          <span>
            <b>{language.name(state.crisis)}</b> {language.describe(state.crisis, state.ruleset)}
          </span>
        </p>
      )}
      {state.quietNight && (
        <p className="in-force good">
          <Moon className="icon" />
          <b>{language.name('one-quiet-night')}</b>
        </p>
      )}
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

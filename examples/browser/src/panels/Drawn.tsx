import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** The cards that the latest draw turned over, from both decks. */
export function Drawn(): ReactNode {
  const { timeline } = useGame();
  const { labels, number } = useWords();
  const drawn = timeline.past.flatMap(({ before, effects }) =>
    effects.flatMap((effect) => {
      const card =
        effect.type === 'card-drawn' ? effect.card : effect.type === 'infection-card-drawn' && effect.city;
      return card && before ? { card, turn: before.turn.number } : [];
    }),
  );
  const turn = drawn.at(-1)?.turn ?? 0;
  const cards = drawn.filter((each) => each.turn === turn).map(({ card }) => card);
  return <Row kind="drawn" title={labels.drawnIn(number(turn))} cards={cards} />;
}

/** The cards whose order is known, as after a look at a deck. */
export function Coming(): ReactNode {
  const { infectionLayers: layers, knownPlayerCards = [] } = useGame().state;
  const { labels } = useWords();
  const known = layers.slice(layers.findLastIndex((cards) => cards.length > 1) + 1);
  return (
    <>
      <Row kind="coming" title={labels.comingNext} cards={known.flat().reverse()} />
      <Row kind="coming" title={labels.nextPlayerCards} cards={knownPlayerCards} />
    </>
  );
}

function Row({ kind, title, cards }: { kind: string; title: string; cards: readonly string[] }): ReactNode {
  if (cards.length === 0) return null;
  return (
    <div className={`cards ${kind}`}>
      <small>{title}</small>
      {cards.map((card, index) => (
        <Card key={index} card={card} />
      ))}
    </div>
  );
}

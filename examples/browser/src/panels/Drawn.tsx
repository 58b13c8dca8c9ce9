import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** The cards that the latest draw turned over, and the infection cards that are known to come next. */
export function Drawn(): ReactNode {
  const { state, chronicle } = useGame();
  const { labels, number } = useWords();
  const drawn = chronicle.past.flatMap(({ before, effects }) =>
    effects.flatMap((effect) => {
      const card =
        effect.type === 'card-drawn' ? effect.card : effect.type === 'infection-card-drawn' && effect.city;
      return card && before ? { card, turn: before.turn.number } : [];
    }),
  );
  const turn = drawn.at(-1)?.turn ?? 0;
  const layers = state.infectionLayers;
  const rows = [
    [
      labels.comingNext,
      layers
        .slice(layers.findLastIndex((cards) => cards.length > 1) + 1)
        .flat()
        .reverse(),
    ],
    [labels.drawnIn(number(turn)), drawn.flatMap((each) => (each.turn === turn ? each.card : []))],
  ] as const;
  return rows.map(
    ([title, cards]) =>
      cards.length > 0 && (
        <div key={title} className="cards drawn">
          <small>{title}</small>
          {cards.map((card, index) => (
            <Card key={index} card={card} />
          ))}
        </div>
      ),
  );
}

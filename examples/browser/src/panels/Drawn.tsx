import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Card } from '../ui/Card';

/** The cards that this turn has turned over so far, from each deck. */
export function Drawn(): ReactNode {
  const { state, chronicle } = useGame();
  const { language } = useWords();
  const effects = chronicle.past
    .filter(({ before }) => before?.turn.number === state.turn.number)
    .flatMap((entry) => entry.effects);
  const decks = {
    'player-deck': effects.flatMap((effect) => (effect.type === 'card-drawn' ? effect.card : [])),
    'infection-deck': effects.flatMap((effect) =>
      effect.type === 'infection-card-drawn' ? effect.city : [],
    ),
  };
  return (['player-deck', 'infection-deck'] as const)
    .filter((deck) => decks[deck].length > 0)
    .map((deck) => (
      <div key={deck} className="cards drawn">
        <small>{language.name(deck)}</small>
        {decks[deck].map((card, index) => (
          <Card key={index} card={card} />
        ))}
      </div>
    ));
}

import { infectionRate } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import type { ReactNode } from 'react';
import { useGame } from '../game/context';
import { useWords } from '../labels/words';
import { Pile } from '../panels/Piles';
import { useCardOrder } from '../ui/Card';

/** What is left in each layer of the infection deck, from the top, and how likely each card is to come. */
export function Decks(): ReactNode {
  const { state } = useGame();
  const { language, labels, number, percent } = useWords();
  const sorted = useCardOrder();
  const rate = infectionRate(state);
  const odds = infectionOdds(state, rate);
  return (
    <section className="piles decks" aria-label={language.name('infection-deck')}>
      <strong>{labels.epidemicChance(percent(epidemicOdds(state)))}</strong>
      <h2>{language.name('infection-deck')}</h2>
      <small>{labels.oddsKey(number(rate))}</small>
      {state.infectionLayers.toReversed().map((cards, depth, layers) => (
        <Pile
          key={layers.length - depth}
          name={labels.layer(number(depth + 1))}
          cards={sorted(cards)}
          note={labels.chanceEach(percent(odds[cards[0] ?? ''] ?? 0))}
          open={depth < layers.length - 1}
        />
      ))}
    </section>
  );
}

import { infectionRate } from 'pandemic-rules';
import { epidemicOdds, infectionOdds } from 'pandemic-rules/bots';
import type { Tracker } from 'pandemic-rules/tabletop';
import type { ReactNode } from 'react';
import type { Table } from '../game/types';
import { useWords } from '../labels/words';
import { Pile } from '../panels/Piles';
import { useCardOrder } from '../ui/Card';

/** What is left in each layer of the infection deck, from the top, and how likely each card is to come. */
export function Decks({ decks }: { decks: Table | Tracker }): ReactNode {
  const { language, labels, number, percent } = useWords();
  const sorted = useCardOrder();
  const rate = infectionRate(decks);
  const odds: Partial<Record<string, number>> = infectionOdds(decks as Table, rate);
  return (
    <section className="piles decks" aria-label={language.name('infection-deck')}>
      {decks.playerPiles && <strong>{labels.epidemicChance(percent(epidemicOdds(decks)))}</strong>}
      <h2>{language.name('infection-deck')}</h2>
      <small>{labels.oddsKey(number(rate))}</small>
      {decks.infectionLayers.toReversed().map((cards, depth, layers) => (
        <Pile
          key={layers.length - depth}
          name={labels.layer(number(depth + 1))}
          cards={sorted(cards)}
          note={(card) => percent(odds[card] ?? 0)}
          open={depth < layers.length - 1}
        />
      ))}
    </section>
  );
}

import { epidemicOdds } from 'pandemic-rules/bots';
import { nextCards, track, type Tracker, type TrackerEntry } from 'pandemic-rules/tabletop';
import { entryText } from 'pandemic-rules/text';
import { useState, type ReactNode } from 'react';
import type { Open } from '../App';
import { useShell } from '../game/context';
import { useWords } from '../labels/words';
import { Log } from '../panels/Log';
import { Pile } from '../panels/Piles';
import { Toolbar } from '../panels/Toolbar';
import { Option } from '../ui/Tool';
import { useAttempt } from '../ui/use-attempt';
import { Ask, AskQuestion } from './Ask';
import { Decks } from './Decks';

/** What else can happen to an infection card. */
const RARE = ['forecast', 'removed', 'bottom', 'setAside', 'returned'] as const;

/** No card shows more of the infection deck than this. */
const DEEPEST_LOOK = 6;

/** The two decks of a real table alone: one tap for an infection card, and two for an epidemic. */
export function TrackerScreen({ tracker, open }: { tracker: Tracker; open: Open }): ReactNode {
  const { send } = useShell();
  const { language, labels, number, percent } = useWords();
  const [attempt, fault] = useAttempt(labels.badEntry);
  const [kind, setKind] = useState<'infected' | 'epidemic' | (typeof RARE)[number]>('infected');
  const [order, setOrder] = useState<string[]>([]);
  const { infectionLayers: layers, playerPiles, cardsPerDraw } = tracker;

  const ask = (next: typeof kind): void => {
    setKind(next === kind ? 'infected' : next);
    setOrder([]);
    scrollTo({ top: 0 });
  };
  const enter = (entry: TrackerEntry): void => {
    send({ type: 'change', timeline: track(tracker, entry) });
    ask('infected');
  };
  const onCard = (card: string): void =>
    kind === 'forecast' ? setOrder([...order, card]) : enter({ [kind]: card } as TrackerEntry);
  const offered = {
    forecast: layers.filter((_, index) => layers.slice(index + 1).flat().length < DEEPEST_LOOK).flat(),
    removed: tracker.intensified ? (layers.at(-1) ?? []) : tracker.infectionDiscard,
    bottom: layers[0] ?? [],
    setAside: layers[0] ?? [],
    returned: tracker.setAside,
  };
  const left = (cards: readonly string[]): string[] =>
    cards.filter(
      (card) => cards.filter((each) => each === card).length > order.filter((each) => each === card).length,
    );
  const plain: TrackerEntry[] = [
    { playerCards: 1 },
    { cardsPerDraw: cardsPerDraw === 2 ? 3 : 2 },
    { rateSteps: 1 },
    { infectionRate: tracker.fixedRate === null ? 1 : null },
    { shuffled: true },
  ];

  return (
    <main className={tracker.settings.infectionCards ? 'column own-cards' : 'column'}>
      <Toolbar open={open} />
      {!tracker.setup && (
        <div className="turn-actions">
          <Option disabled={!playerPiles} onClick={() => attempt(() => enter({ playerCards: cardsPerDraw }))}>
            <span>
              {labels.cardsDrawn(number(cardsPerDraw))}
              <small>
                {language.name('player-deck')}:{' '}
                {number(playerPiles?.reduce((cards, { size }) => cards + size, 0) ?? 0)}
              </small>
            </span>
          </Option>
          <Option
            kind={tracker.epidemicsDue > 0 ? 'primary' : ''}
            aria-pressed={kind === 'epidemic'}
            onClick={() => ask('epidemic')}
          >
            <span>
              {language.name('epidemic')}{' '}
              {labels.outOf(number(tracker.epidemics), number(tracker.settings.epidemics))}
              {playerPiles && <small>{labels.nextDraw(percent(epidemicOdds(tracker)))}</small>}
            </span>
          </Option>
        </div>
      )}
      {fault}
      {kind === 'infected' || kind === 'epidemic' ? (
        <AskQuestion
          game={tracker}
          question={nextCards(tracker, kind === 'infected' ? 'top' : 'bottom')}
          onCard={onCard}
        />
      ) : (
        <>
          <Ask
            title={labels[kind]}
            options={[...new Set(left(offered[kind]))].map((value) => ({ value }))}
            told={order}
            onCard={onCard}
          />
          {order.length > 0 && (
            <Option kind="primary" onClick={() => attempt(() => enter({ forecast: order }))}>
              {labels.confirm}
            </Option>
          )}
          <Option kind="quiet" onClick={() => ask('infected')}>
            {labels.back}
          </Option>
        </>
      )}
      <div className="side">
        <details>
          <summary>{labels.somethingElse}</summary>
          <div className="turn-actions">
            {RARE.filter((each) => offered[each].length > 0).map((each) => (
              <Option key={each} onClick={() => ask(each)}>
                {labels[each]}
              </Option>
            ))}
            {plain.map((entry, index) => (
              <Option key={index} onClick={() => attempt(() => enter(entry))}>
                {entryText({ before: tracker, entry }, language)}
              </Option>
            ))}
          </div>
        </details>
        <Decks decks={tracker} />
        <section className="piles">
          <Pile
            name={language.name('infection-discard')}
            cards={tracker.infectionDiscard.toReversed()}
            open
          />
        </section>
        <Log />
      </div>
    </main>
  );
}

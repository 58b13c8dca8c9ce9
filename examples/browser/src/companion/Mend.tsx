import {
  cardsIn,
  correctEntry,
  correctSetup,
  insertEntry,
  isTracker,
  nextCards,
  questionOf,
} from 'pandemic-rules/tabletop';
import {
  removeEntry,
  replaceCard,
  swapCards,
  undoEntry,
  withCard,
  type Tracker,
} from 'pandemic-rules/tabletop';
import { entryText } from 'pandemic-rules/text';
import { useState, type ReactNode } from 'react';
import { useShell } from '../game/context';
import type { Entry, Journal } from '../game/types';
import { useWords } from '../labels/words';
import { Seats } from '../panels/Seats';
import { Picker } from '../picker/Picker';
import type { Trail } from '../picker/trail';
import { Card } from '../ui/Card';
import { Dialog } from '../ui/Dialog';
import { Option } from '../ui/Tool';
import { useAttempt } from '../ui/use-attempt';
import { AskEntry, AskQuestion } from './Ask';

type Mendable = Journal | Tracker;

/** How far a mend has come: a wrong card is named, or an action is picked and then told its cards. */
interface Stage {
  readonly place?: number;
  readonly trail?: Trail;
  readonly draft?: Entry;
  /** Whether the action goes before the entry, and not in its place. */
  readonly inserts?: boolean;
  /** Another way to mend, in case this one does not fit. */
  readonly swap?: () => Mendable;
}

/** Changes one past entry. The later ones are played again, and must still hold. */
export function Mend({
  timeline,
  index,
  onClose,
}: {
  timeline: Mendable;
  index: number;
  onClose(): void;
}): ReactNode {
  const { send } = useShell();
  const { language, labels } = useWords();
  const [attempt, fault] = useAttempt(labels.badEntry);
  const [{ place, trail, draft, inserts, swap }, setStage] = useState<Stage>({});
  const step = timeline.past[index]!;
  const cards = cardsIn(step.entry);
  const journal = isTracker(timeline) ? undefined : timeline;
  const { entry, before: table = null } = journal?.past[index] ?? {};
  const told = entry && ('action' in entry || 'options' in entry) ? entry : undefined;

  const rewound = <T extends Mendable>(from: T): T =>
    from.past.slice(index).reduce((each) => undoEntry(each), from);
  const mend = (change: () => Mendable, swap?: Stage['swap']): unknown =>
    attempt(() => {
      setStage({ swap });
      send({ type: 'change', timeline: change() });
      onClose();
    });
  const tell = (open: Entry, swap?: Stage['swap']): unknown =>
    questionOf(table, open)
      ? setStage({ draft: open, inserts })
      : mend(() => (inserts ? insertEntry : correctEntry)(journal!, index, { revealed: [], ...open }), swap);
  /** If the right card was entered later, the two may have changed places. */
  const replace = (card: number, right: string): unknown => {
    const at = { entry: index, card };
    const other = timeline.past
      .flatMap((each, entry) => cardsIn(each.entry).map((id, card) => ({ entry, card, id })))
      .find(({ entry, card, id }) => id === right && (entry > index || (entry === index && card > at.card)));
    const swap = other && (() => swapCards(timeline, at, other));
    if (swap && other.entry === index) return mend(swap);
    return told
      ? tell(withCard(table, told, card, right), swap)
      : mend(() => replaceCard(timeline, at, right), swap);
  };
  const question =
    place !== undefined &&
    (isTracker(timeline)
      ? nextCards(rewound(timeline), 'infected' in step.entry ? 'top' : 'bottom')
      : told && questionOf(table, { ...told, revealed: cards.slice(0, place) }));

  return (
    <Dialog title={labels.mend} onClose={onClose}>
      <p>{entryText(step, language)}</p>
      {fault}
      {fault && swap && (
        <Option kind="primary" onClick={() => mend(swap)}>
          {labels.swap}
        </Option>
      )}
      {question ? (
        <AskQuestion
          game={step.before ?? step.after}
          question={question}
          onCard={(right) => replace(place, right)}
        />
      ) : draft ? (
        <AskEntry table={table} entry={draft} onTell={tell} />
      ) : trail && table ? (
        <Picker
          table={table}
          start={{}}
          trail={trail}
          onTrail={(trail) => setStage({ trail, inserts })}
          onAction={(action) => tell({ action })}
        />
      ) : (
        <div className="stack">
          {cards.length > 0 && (
            <div className="card-grid">
              <small>{labels.whichWrong}</small>
              {cards.map((card, place) => (
                <Card key={place} card={card} onClick={() => setStage({ place })} />
              ))}
            </div>
          )}
          {journal && told && 'options' in told && (
            <Seats
              named
              options={{ ruleset: 'base', firstPlayer: journal.past[0]?.after.turn.player, ...told.options }}
              wish={({ players = told.options.players, ...rest }) =>
                mend(() =>
                  correctSetup(journal, { ...rest, players: players.filter((role) => role !== 'random') }),
                )
              }
            />
          )}
          {table && told && <Option onClick={() => setStage({ trail: [] })}>{labels.anotherAction}</Option>}
          {table && <Option onClick={() => setStage({ trail: [], inserts: true })}>{labels.insert}</Option>}
          {index > 0 && (
            <Option onClick={() => mend(() => removeEntry(timeline, index))}>{labels.remove}</Option>
          )}
          {index > 0 && <Option onClick={() => mend(() => rewound(timeline))}>{labels.rewind}</Option>}
        </div>
      )}
    </Dialog>
  );
}

import { correctEntry, JournalError, undoEntry } from 'pandemic-rules/tabletop';
import { useState, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Entry, Journal } from '../game/types';
import { useWords } from '../labels/words';
import { Picker } from '../picker/Picker';
import type { Trail } from '../picker/trail';
import { Card } from '../ui/Card';
import { Dialog } from '../ui/Dialog';
import { Fault } from '../ui/Fault';
import { Ask } from './Ask';
import { needOf, withCards } from './need';

/** Changes one past entry of the journal. The later ones are played again, and must still hold. */
export function Mend({
  journal,
  index,
  onClose,
}: {
  journal: Journal;
  index: number;
  onClose(): void;
}): ReactNode {
  const { send } = useGame();
  const { language, labels, number } = useWords();
  const [draft, setDraft] = useState<Entry>();
  const [trail, setTrail] = useState<Trail>();
  const [fault, setFault] = useState<JournalError>();
  const step = journal.past[index];
  if (!step) return null;
  const { entry } = step;
  const table = step.before ?? step.after;
  const cards = ('revealed' in entry && entry.revealed) || [];

  const load = (chronicle: Journal): void => {
    send({ type: 'load', chronicle });
    onClose();
  };
  const correct = (entry: Entry): void => {
    setDraft(undefined);
    setTrail(undefined);
    try {
      load(correctEntry(journal, index, entry));
    } catch (error) {
      if (!(error instanceof JournalError)) throw error;
      setFault(error);
    }
  };
  /** Keeps the entry's later cards for as long as they are possible, and asks for the rest. */
  const tell = (told: Entry): void => {
    const need = needOf(table, told);
    const kept = need?.options.find(({ value }) => value === cards[told.revealed?.length ?? 0]);
    if (kept) tell(withCards(told, kept.value));
    else if (need) setDraft(told);
    else correct(told);
  };
  const failed = fault && journal.past[fault.index];
  const rewind = (): void => load(journal.past.slice(index).reduce(undoEntry, journal));

  return (
    <Dialog title={labels.mend} onClose={onClose}>
      <p>
        {'action' in entry
          ? language.action(table, entry.action)
          : index > 0
            ? labels.corrected
            : labels.setup}
      </p>
      {fault && (
        <Fault detail={fault.message}>
          {labels.laterFails(number((failed?.before ?? table).turn.number))}
        </Fault>
      )}
      {draft ? (
        <Ask table={table} entry={draft} onTell={tell} />
      ) : trail ? (
        <Picker
          table={table}
          start={{}}
          trail={trail}
          onTrail={setTrail}
          onAction={(action) => tell({ action })}
        />
      ) : (
        <div className="stack">
          {!('position' in entry) && cards.length > 0 && (
            <div className="card-grid">
              <small>{labels.whichWrong}</small>
              {cards.map((card, place) => (
                <Card
                  key={place}
                  card={card}
                  onClick={() => setDraft({ ...entry, revealed: cards.slice(0, place) })}
                />
              ))}
            </div>
          )}
          {'action' in entry && entry.action.type !== 'continue' && (
            <button type="button" className="option" onClick={() => setTrail([])}>
              {labels.anotherAction}
            </button>
          )}
          {index > 0 && (
            <button type="button" className="option" onClick={rewind}>
              {labels.rewind}
            </button>
          )}
        </div>
      )}
    </Dialog>
  );
}

import { toPosition } from 'pandemic-rules';
import { addEntry, cardsOf, factsOf, withFact, type FactValue, type Subject } from 'pandemic-rules/tabletop';
import { factText, valueText } from 'pandemic-rules/text';
import { useState, type ReactNode } from 'react';
import { useShell } from '../game/context';
import type { Journal } from '../game/types';
import { useWords } from '../labels/words';
import { useCardOrder } from '../ui/Card';
import { Dialog } from '../ui/Dialog';
import { Check, Select, Stepper } from '../ui/Fields';
import { Option } from '../ui/Tool';
import { useAttempt } from '../ui/use-attempt';

/** Makes the app's table match the real one. The library lists what can be corrected, so no field is named here. */
export function Correct({ journal, onClose }: { journal: Journal; onClose(): void }): ReactNode {
  const { table } = journal;
  const { send } = useShell();
  const { language, labels, ruleset, name, number } = useWords();
  const [attempt, fault] = useAttempt(labels.badPosition);
  const [position, setPosition] = useState(() => toPosition(table));
  const [card, setCard] = useState(table.players[table.turn.player]?.city ?? ruleset.start);
  const cards = useCardOrder()(cardsOf(position));
  const fields = (subject: Subject): ReactNode =>
    factsOf(position, subject).map(({ path, value, options, most }) => {
      const label = factText(table, path, language);
      const set = (to: FactValue): unknown => attempt(() => setPosition(withFact(position, path, to)));
      const nameOf = (option: FactValue): string => valueText(table, path, option, language);
      if (options)
        return (
          <Select key={path} label={label} choices={options} value={value} name={nameOf} onChange={set} />
        );
      if (typeof value === 'number')
        return <Stepper key={path} label={label} value={value} most={most} onChange={set} />;
      return (
        <Check key={path} checked={value === true} onChange={() => set(!value)}>
          {label}
        </Check>
      );
    });
  const folded: (readonly [string, Subject])[] = [
    ...table.players.map(
      (_, player) => [`${language.name('player')} ${number(player + 1)}`, { player }] as const,
    ),
    [labels.counters, 'counters'],
    [labels.decks, 'decks'],
  ];
  const confirm = (): void => {
    send({ type: 'change', timeline: addEntry(journal, { position }) });
    onClose();
  };
  return (
    <Dialog title={labels.correct} onClose={onClose}>
      <div className="stack">
        <Select label={labels.cityOrCard} choices={cards} value={card} name={name} onChange={setCard} />
        {fields({ card })}
        {folded.map(([title, subject]) => (
          <details key={title}>
            <summary>{title}</summary>
            <div className="stack">{fields(subject)}</div>
          </details>
        ))}
      </div>
      {fault}
      <Option kind="primary" onClick={() => attempt(confirm)}>
        {labels.confirm}
      </Option>
    </Dialog>
  );
}

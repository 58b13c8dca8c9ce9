import { follow } from 'pandemic-rules/tabletop';
import { reasonText } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import type { Action, Table } from '../game/types';
import { useWords } from '../labels/words';
import type { Advice } from './jobs';

/** A plan's chance, what it achieves, and its steps. */
export function Plan({ table, title, rated }: { table: Table; title: string; rated: Advice }): ReactNode {
  const { plan, winChance, reasons } = rated;
  const { language, labels, list, percent } = useWords();
  // Each action is worded at the table that it will meet, as far as that is known.
  const stepsOf = (at: Table, [action, ...rest]: readonly Action[]): string[] => {
    if (!action) return [];
    const next = follow(at, action);
    return [language.action(at, action), ...(next.done ? stepsOf(next.table, rest) : [])];
  };
  return (
    <div className="plan">
      <h3>
        {title} <small>{labels.winChance(percent(winChance))}</small>
      </h3>
      <p className="reasons">{list(reasons.map((reason) => reasonText(table, reason, language)))}</p>
      <ol>
        {stepsOf(table, plan).map((step, index) => (
          <li key={index}>{step}</li>
        ))}
      </ol>
    </div>
  );
}

import { optionText } from 'pandemic-rules/text';
import type { ReactNode } from 'react';
import type { Table } from '../game/types';
import { useWords } from '../labels/words';
import type { Trail } from './trail';

/** Nobody needs to be told of each card that they do not hold, or of each role that they do not have. */
const OBVIOUS = ['role-required', 'event-not-held'];
const MOST_REASONS = 8;

/** The closed options, greyed out and grouped by their reason. They are unfolded if none is open. */
export function Closed({ table, options }: { table: Table; options: Trail }): ReactNode {
  const { language, labels, list } = useWords();
  const namesByReason = new Map<string, string[]>();
  for (const { part, value, refusal } of options) {
    if (!refusal || OBVIOUS.includes(refusal.code)) continue;
    const reason = language.refusal(refusal);
    namesByReason.set(reason, [
      ...(namesByReason.get(reason) ?? []),
      optionText(table, part, value, language),
    ]);
  }
  if (namesByReason.size === 0 || (namesByReason.size > MOST_REASONS && options[0]?.part !== 'type'))
    return null;
  return (
    <details className="refusals" open={options.every(({ refusal }) => refusal)}>
      <summary>{labels.whyNot}</summary>
      <dl>
        {[...namesByReason].map(([reason, names]) => (
          <div key={reason}>
            <dt>{list(names)}</dt>
            <dd>{reason}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

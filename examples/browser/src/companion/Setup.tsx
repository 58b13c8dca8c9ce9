import { Undo2 } from 'lucide-react';
import { createGame } from 'pandemic-rules';
import { useMemo, type ReactNode } from 'react';
import { useGame } from '../game/context';
import type { Entry } from '../game/types';
import { useWords, WordsFor } from '../labels/words';
import { Dialog } from '../ui/Dialog';
import { Tool } from '../ui/Tool';
import { Ask } from './Ask';

/** Asks for the cards that a real table was dealt. */
export function Setup({ entry }: { entry: Extract<Entry, { options: unknown }> }): ReactNode {
  const { send } = useGame();
  const { labels } = useWords();
  // There is no table yet, so any deal of the same game lends its names.
  const table = useMemo(() => createGame({ ...entry.options, seed: 0 }), [entry.options]);
  return (
    <Dialog title={labels.setup} onClose={() => send({ type: 'set', to: { entering: null } })}>
      <WordsFor table={table}>
        <div className="told">
          <Tool
            icon={Undo2}
            label={labels.undo}
            disabled={entry.revealed.length === 0}
            onClick={() => send({ type: 'undo' })}
          />
          <small>{labels.setupHelp}</small>
        </div>
        <Ask table={table} entry={entry} onTell={(entry) => send({ type: 'enter', entry })} />
      </WordsFor>
    </Dialog>
  );
}

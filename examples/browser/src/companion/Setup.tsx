import type { ReactNode } from 'react';
import type { Open } from '../App';
import { useShell } from '../game/context';
import type { Entry } from '../game/types';
import { Toolbar } from '../panels/Toolbar';
import { AskEntry } from './Ask';

/** Asks for the cards that a real table was dealt. */
export function Setup({ entry, open }: { entry: Entry; open: Open }): ReactNode {
  const { send } = useShell();
  return (
    <main className="column">
      <Toolbar open={open} />
      <AskEntry table={null} entry={entry} onTell={(entry) => send({ type: 'enter', entry })} />
    </main>
  );
}

// A save is the game's record, in the browser's storage or in a file.
import { createHistory, parseRecord, toRecord } from 'pandemic-rules';
import { useEffect, useRef } from 'react';
import type { Game } from './context';
import { sessionOf, type Command, type Session } from './session';
import { readStored, store, watchStored } from './storage';
import type { History } from './types';

/** No record is nearly this large, so such a file is not even read. */
const MOST_FILE_BYTES = 5_000_000;

export function randomSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The saved game or, if there is none to `resume`, a game to show behind the new-game form. */
export function firstSession(): { session: Session; resumed: boolean } {
  const saved = readStored('game');
  const dealt = (): Session =>
    sessionOf(createHistory({ options: { seed: randomSeed(), players: 2, difficulty: 'introductory' } }));
  if (saved === null) return { session: dealt(), resumed: false };
  try {
    return { session: sessionOf(createHistory(parseRecord(saved))), resumed: true };
  } catch (error) {
    // It may come from a later release, so it is kept out of the next save's way.
    store('unread-game', saved);
    return { session: { ...dealt(), notice: { kind: 'badSave', detail: messageOf(error) } }, resumed: true };
  }
}

/** Saves after every change, and follows the game that another tab plays, so that neither undoes the other. */
export function useAutosave({ history, send }: Game): void {
  const saved = useRef(history);
  const warned = useRef(false);

  useEffect(() => {
    if (history === saved.current) return;
    saved.current = history;
    if (store('game', JSON.stringify(toRecord(history))) || warned.current) return;
    warned.current = true;
    send({ type: 'set', to: { notice: { kind: 'notSaved', detail: '' } } });
  }, [history, send]);

  useEffect(
    () =>
      watchStored('game', (text) => {
        const command = open(text, 'badSave');
        if (command.type !== 'load') return send(command);
        saved.current = command.history;
        send({ ...command, following: true });
      }),
    [send],
  );
}

export function exportRecord(history: History): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(toRecord(history)))}`;
  link.download = `pandemic-turn-${history.state.turn.number}.json`;
  link.click();
}

/** The command that loads a file's game, or that says what is wrong with the file. */
export async function importRecord(file: File): Promise<Command> {
  try {
    if (file.size > MOST_FILE_BYTES) throw new RangeError(`larger than ${MOST_FILE_BYTES} bytes`);
    return open(new Uint8Array(await file.arrayBuffer()), 'badFile');
  } catch (error) {
    return complain('badFile', error);
  }
}

function open(json: string | Uint8Array, failure: 'badFile' | 'badSave'): Command {
  try {
    return { type: 'load', history: createHistory(parseRecord(json)) };
  } catch (error) {
    return complain(failure, error);
  }
}

function complain(kind: 'badFile' | 'badSave', error: unknown): Command {
  return { type: 'set', to: { notice: { kind, detail: messageOf(error) } } };
}

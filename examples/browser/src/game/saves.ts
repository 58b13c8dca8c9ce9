// A save is the game's record, in a file or, with what can be redone, in the browser's storage.
import { createHistory, parseRecord, RulesError, toRecord, undo } from 'pandemic-rules';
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
    return { session: sessionOf(fromStored(saved)), resumed: true };
  } catch (error) {
    // It may come from a later release, so it is kept out of the next save's way.
    store('unread-game', saved);
    return { session: { ...dealt(), notice: { kind: 'badSave', detail: messageOf(error) } }, resumed: true };
  }
}

/** Saves after every change, and follows the game that another tab plays, so that neither undoes the other. */
export function useAutosave({ history, send }: Game): void {
  const saved = useRef<History>(null);
  const warned = useRef(false);

  useEffect(() => {
    if (history === saved.current) return;
    saved.current = history;
    if (store('game', toStored(history)) || warned.current) return;
    warned.current = true;
    send({ type: 'set', to: { notice: { kind: 'notSaved', detail: '' } } });
  }, [history, send]);

  useEffect(
    () =>
      watchStored('game', (text) => {
        try {
          saved.current = fromStored(text);
          send({ type: 'load', history: saved.current, following: true });
        } catch (error) {
          send(complain('badSave', error));
        }
      }),
    [send],
  );
}

function toStored(history: History): string {
  const record = toRecord(history);
  const actions = [...record.actions, ...history.future.map(({ action }) => action)];
  return JSON.stringify({ ...record, actions, undone: history.future.length });
}

function fromStored(text: string): History {
  const { undone, ...record } = JSON.parse(text);
  const whole = createHistory(parseRecord(record));
  return whole.past.slice(0, undone ?? 0).reduce((history) => undo(history, { pastReveal: true }), whole);
}

export function exportRecord(history: History): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(toRecord(history)))}`;
  link.download = `pandemic-turn-${history.state.turn.number}.json`;
  link.click();
}

/** The command that offers a file's game, or that says what is wrong with the file. */
export async function importRecord(file: File): Promise<Command> {
  try {
    if (file.size > MOST_FILE_BYTES) throw new RangeError(`larger than ${MOST_FILE_BYTES} bytes`);
    return { type: 'offer', history: createHistory(parseRecord(await file.arrayBuffer())) };
  } catch (error) {
    const newer = error instanceof RulesError && error.code === 'upgrade-required';
    return complain(newer ? 'newerFile' : 'badFile', error);
  }
}

function complain(kind: 'badFile' | 'newerFile' | 'badSave', error: unknown): Command {
  return { type: 'set', to: { notice: { kind, detail: messageOf(error) } } };
}

// A file holds a record or a journal. The browser's storage also keeps what is undone or half entered.
import { createHistory, RulesError } from 'pandemic-rules';
import { useEffect, useRef } from 'react';
import { needOf } from '../companion/need';
import { back, fromJson, isJournal, tableOf, toJson, type Chronicle } from './chronicle';
import type { Game } from './context';
import { sessionOf, type Command, type Session } from './session';
import { readStored, store, watchStored } from './storage';

/** No game or variant is nearly this large, so such a file is not even read. */
const MOST_FILE_BYTES = 5_000_000;

type Saved = Pick<Session, 'chronicle' | 'entering'>;

export function randomSeed(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The saved game or, if there is none to `resume`, a game to show behind the new-game form. */
export function firstSession(): { session: Session; resumed: boolean } {
  const text = readStored('game');
  const dealt = (): Session =>
    sessionOf(createHistory({ options: { seed: randomSeed(), players: 2, difficulty: 'introductory' } }));
  if (text === null) return { session: dealt(), resumed: false };
  try {
    const saved = fromStored(text);
    return { session: { ...sessionOf(saved.chronicle), ...saved }, resumed: true };
  } catch (error) {
    // It may come from a later release, so it is kept out of the next save's way.
    store('unread-game', text);
    return { session: { ...dealt(), notice: { kind: 'badSave', detail: messageOf(error) } }, resumed: true };
  }
}

/** Saves after every change, and follows the game that another tab plays, so that neither undoes the other. */
export function useAutosave({ chronicle, entering, send }: Game): void {
  const saved = useRef<Saved>(null);
  const warned = useRef(false);

  useEffect(() => {
    if (chronicle === saved.current?.chronicle && entering === saved.current.entering) return;
    saved.current = { chronicle, entering };
    if (store('game', toStored(saved.current)) || warned.current) return;
    warned.current = true;
    send({ type: 'set', to: { notice: { kind: 'notSaved', detail: '' } } });
  }, [chronicle, entering, send]);

  useEffect(
    () =>
      watchStored('game', (text) => {
        try {
          const heard = (saved.current = fromStored(text));
          send({ type: 'load', chronicle: heard.chronicle, with: { ...heard, following: true } });
        } catch (error) {
          send(complain('badSave', error));
        }
      }),
    [send],
  );
}

function toStored({ chronicle, entering }: Saved): string {
  if (isJournal(chronicle)) return JSON.stringify({ ...toJson(chronicle), entering });
  const actions = [...chronicle.past, ...chronicle.future].map(({ action }) => action);
  return JSON.stringify({ ...toJson(chronicle), actions, undone: chronicle.future.length, entering });
}

function fromStored(text: string): Saved {
  const { undone = 0, entering = null, ...json } = JSON.parse(text);
  const whole = fromJson(json);
  const chronicle = whole.past.slice(0, undone).reduce<Chronicle>(back, whole);
  return { chronicle, entering: entering && needOf(tableOf(chronicle), entering) ? entering : null };
}

export function exportGame(chronicle: Chronicle): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(toJson(chronicle)))}`;
  link.download = `pandemic-turn-${tableOf(chronicle).turn.number}.json`;
  link.click();
}

export async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size > MOST_FILE_BYTES) throw new RangeError(`larger than ${MOST_FILE_BYTES} bytes`);
  return file.arrayBuffer();
}

/** The command that offers a file's game, or that says what is wrong with the file. */
export async function importGame(file: File): Promise<Command> {
  try {
    return { type: 'offer', chronicle: fromJson(await bytesOf(file)) };
  } catch (error) {
    const newer = error instanceof RulesError && error.code === 'upgrade-required';
    return complain(newer ? 'newerFile' : 'badFile', error);
  }
}

function complain(kind: 'badFile' | 'newerFile' | 'badSave', error: unknown): Command {
  return { type: 'set', to: { notice: { kind, detail: messageOf(error) } } };
}

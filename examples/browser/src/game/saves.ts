// A file holds a record, a journal or a tracker. The browser's storage also keeps what is half entered.
import { createHistory, RulesError } from 'pandemic-rules';
import { parseTimeline, saveTimeline, type AnyTimeline } from 'pandemic-rules/tabletop';
import { useEffect, useRef } from 'react';
import type { Shell } from './context';
import { sessionOf, stillOpen, type Command, type Session } from './session';
import { readStored, store, watchStored } from './storage';

/** No game or variant is nearly this large, so such a file is not even read. */
const MOST_FILE_BYTES = 5_000_000;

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
    return { session: fromStored(text), resumed: true };
  } catch (error) {
    // It may come from a later release, so it is kept out of the next save's way.
    store('unread-game', text);
    return { session: { ...dealt(), notice: { kind: 'badSave', detail: messageOf(error) } }, resumed: true };
  }
}

/** Saves after every change, and follows the game that another tab plays, so that neither undoes the other. */
export function useAutosave({ timeline, entering, drawn, following, send }: Shell): void {
  const warned = useRef(false);

  useEffect(() => {
    if (following) return;
    if (store('game', JSON.stringify({ ...saveTimeline(timeline), entering, drawn })) || warned.current)
      return;
    warned.current = true;
    send({ type: 'set', to: { notice: { kind: 'notSaved', detail: '' } } });
  }, [timeline, entering, drawn, following, send]);

  useEffect(
    () =>
      watchStored('game', (text) => {
        try {
          send({ type: 'set', to: { ...fromStored(text), following: true } });
        } catch (error) {
          send(complain('badSave', error));
        }
      }),
    [send],
  );
}

function fromStored(text: string): Session {
  const { entering = null, drawn = [], ...json } = JSON.parse(text);
  const timeline = parseTimeline(json);
  return sessionOf(timeline, { entering: stillOpen(timeline, entering), drawn });
}

export function exportGame(timeline: AnyTimeline): void {
  const link = document.createElement('a');
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(saveTimeline(timeline)))}`;
  link.download = `pandemic-step-${timeline.past.length}.json`;
  link.click();
}

export async function bytesOf(file: File): Promise<ArrayBuffer> {
  if (file.size > MOST_FILE_BYTES) throw new RangeError(`larger than ${MOST_FILE_BYTES} bytes`);
  return file.arrayBuffer();
}

/** The command that offers a file's game, or that says what is wrong with the file. */
export async function importGame(file: File): Promise<Command> {
  try {
    return { type: 'begin', timeline: parseTimeline(await bytesOf(file)) };
  } catch (error) {
    const newer = error instanceof RulesError && error.code === 'upgrade-required';
    return complain(newer ? 'newerFile' : 'badFile', error);
  }
}

function complain(kind: 'badFile' | 'newerFile' | 'badSave', error: unknown): Command {
  return { type: 'set', to: { notice: { kind, detail: messageOf(error) } } };
}

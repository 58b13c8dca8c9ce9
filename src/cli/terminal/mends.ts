// The commands that list and mend the entries of a journal or a tracker.
import type { GameId } from 'pandemic-rules';
import {
  cardsIn,
  correctEntry,
  insertEntry,
  parseTimeline,
  removeEntry,
  saveTimeline,
  swapCards,
  type EnteredCard,
  type EntryOf,
  type Journal,
  type Tracker,
} from 'pandemic-rules/tabletop';
import { conflictText, entryText, nameOf, type Language } from 'pandemic-rules/text';
import { UsageError } from '../common/mistakes.js';
import type { Commands } from './dialogue.js';
import { readCard } from './reveal.js';

type Mendable = Journal<GameId> | Tracker;

/** What a prompt lends to these commands. */
export interface Mender<T extends Mendable> {
  readonly timeline: T;
  readonly language: Language;
  confirm(lines: readonly string[], act: () => string[]): string[];
  /** Takes the mended timeline in place of its own. */
  change(timeline: T): string[];
  /** Reads an entry that is to come where `past[index]` is now, and asks for what it lacks. */
  readEntry(index: number, text: string, take: (entry: EntryOf<T>) => string[]): string[];
  /** Mends `WRONG = RIGHT` in `past[index]`. */
  replace(index: number, wrong: string, right: string): string[];
}

export function mendCommands<T extends Mendable>(host: Mender<T>): Commands {
  const { timeline, language } = host;
  return {
    log: () => logOf(timeline, language),
    fix(typed) {
      const [index, change] = readNumbered(timeline, typed, 'fix 7 paris = lima');
      const [wrong = '', right] = change.split('=');
      if (right !== undefined) return host.replace(index, wrong.trim(), right.trim());
      return host.readEntry(index, change, (entry) => host.change(correctEntry(timeline, index, entry)));
    },
    insert(typed) {
      const [index, text] = readNumbered(timeline, typed, 'insert 7 and what came before entry 7', 1);
      if (!text) throw new UsageError(`Say what came before entry ${index}, after its number.`);
      return host.readEntry(index, text, (entry) => host.change(insertEntry(timeline, index, entry)));
    },
    delete(typed) {
      const [index, rest] = readNumbered(timeline, typed, 'delete 7', 1);
      if (rest) throw new UsageError('Delete one entry at a time, as in: delete 7');
      const without = removeEntry(timeline, index);
      return host.confirm([entryLine(timeline, index, language), 'Delete this entry?'], () =>
        host.change(without),
      );
    },
    swap: (typed) => host.change(swapped(timeline, typed, language)),
  };
}

export function entryLine({ past, future }: Mendable, index: number, language: Language): string {
  return `${String(index).padStart(4)}  ${entryText(past[index] ?? future[index - past.length]!, language)}`;
}

/** The question before a new entry, if that would drop undone ones. */
export function undoneLines(timeline: Mendable, language: Language): string[] {
  const { past, future } = timeline;
  return [
    ...future.map((_, index) => entryLine(timeline, past.length + index, language)),
    'A new entry drops these undone ones; "redo" and then "fix" or "insert" would keep them. Drop them?',
  ];
}

function logOf(timeline: Mendable, language: Language): string[] {
  const { past, future } = timeline;
  const dealt = cardsIn(past[0]!.entry).map((card) => nameOf(past[0]!.after, card, language));
  const undone = future.flatMap(({ conflict }, index) => [
    entryLine(timeline, past.length + index, language),
    ...(conflict ? [`      ${conflictText(conflict, language)}`] : []),
  ]);
  return [
    entryLine(timeline, 0, language) + (dealt.length > 0 ? `: ${dealt.join(', ')}` : ''),
    ...past.slice(1).map((_, index) => entryLine(timeline, index + 1, language)),
    ...(undone.length > 0 ? ['Undone:', ...undone] : []),
  ];
}

function readNumbered(
  { past }: Mendable,
  typed: string,
  example: string,
  least = 0,
): [index: number, rest: string] {
  const [, number, rest = ''] = /^(\d+)(?:\s+(.*))?$/.exec(typed.trim()) ?? [];
  const index = Number(number);
  if (index >= least && index < past.length) return [index, rest];
  throw new UsageError(
    `Give the number of an entry in "log"${least ? ', after the first' : ''}, as in: ${example}`,
  );
}

/** The card of an entry that `text` names: by its name, or by its place from 1. */
export function findCard({ past }: Mendable, index: number, text: string, language: Language): EnteredCard {
  const { entry, after } = past[index]!;
  const cards = cardsIn(entry);
  const id = readCard(after, text, cards, language);
  const places = [...cards.keys()].filter((place) => cards[place] === id);
  const [card, another] = places.length === 0 && cards[Number(text) - 1] ? [Number(text) - 1] : places;
  if (card === undefined) throw new UsageError(`Entry ${index} has no card "${text}".`);
  if (another !== undefined)
    throw new UsageError(
      `Entry ${index} has "${text}" twice: give its place, ${places.map((place) => place + 1).join(' or ')}.`,
    );
  return { entry: index, card };
}

/** `7 paris, 12 lima` exchanges two cards, and `3 4` two whole entries. */
function swapped<T extends Mendable>(timeline: T, typed: string, language: Language): T {
  const example = 'swap 7 paris, 12 lima, or: swap 3 4';
  const whole = /^\d+[\s,]+\d+$/.test(typed);
  const [one = '', other = '', more] = typed.split(whole ? /[\s,]+/ : ',');
  const first = readNumbered(timeline, more === undefined ? one : '', example, Number(whole));
  const second = readNumbered(timeline, other, example, Number(whole));
  if (!whole)
    return swapCards(
      timeline,
      findCard(timeline, ...first, language),
      findCard(timeline, ...second, language),
    );
  return swapEntries(timeline, first[0], second[0]);
}

function swapEntries<T extends Mendable>(timeline: T, one: number, other: number): T {
  const saved = saveTimeline(timeline) as { entries: readonly unknown[] };
  const entries = saved.entries.with(one, saved.entries[other]).with(other, saved.entries[one]);
  return parseTimeline({ ...saved, entries }) as T;
}

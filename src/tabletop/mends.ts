// Mends of past entries. Each plays the later entries again, and loses none.
import { own, stepsOf } from '../history/timeline.js';
import type { Entered } from '../model/correction.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';
import { entriesOf, replayed, type AnyStep, type Entries } from './entries/entries.js';
import { JournalError } from './entries/journal-error.js';
import type { SetupOptions } from './follow-setup.js';
import type { JournalEntry } from './journal/entry.js';
import type { Journal } from './journal/journal.js';
import { entryKindOf } from './timelines.js';
import type { TrackerOptions } from './tracker/options.js';
import type { Tracker, TrackerStep } from './tracker/tracker.js';

/** What can be entered into a journal or a tracker. */
export type EntryOf<T> = T extends Journal<infer R> ? JournalEntry<R> : TrackerStep['entry'];

/** One card that was entered. */
export interface EnteredCard {
  /** The index of its entry in `past`. */
  readonly entry: number;
  /** Its index in {@link cardsIn} of that entry. */
  readonly card: number;
}

type Mendable = Journal<GameId> | Tracker;
type Entry = Entered['entry'];

/** What takes the place of some entries, by their index. */
type Mends = ReadonlyMap<number, readonly unknown[]>;

function known(timeline: Mendable): Entries {
  return own(entryKindOf(timeline), timeline);
}

function entryAt({ past }: Entries, index: number): Entry {
  if (Number.isInteger(index) && past[index]) return past[index].entry;
  const problem = `expected the place of an entry, from 0 to ${past.length - 1}, but found ${quote(index)}`;
  throw new InvalidInputError('invalid-argument', 'index', problem);
}

function mended<T extends Mendable>(timeline: Entries, mends: Mends): T {
  const { past, future } = timeline;
  const first = Math.min(...mends.keys());
  const [added = [], ...later] = past
    .slice(first)
    .map(({ entry }, offset) => mends.get(first + offset) ?? [entry]);
  const replay = {
    added: first === 0 ? added.map((entry) => withSameStarter(timeline, entry)) : added,
    later: later.flat(),
    undone: entriesOf(future),
  };
  return replayed(entryKindOf(timeline), past.slice(0, first), replay) as T;
}

/** The hands decide who starts. Once turns have been played, they stay with whoever played them. */
function withSameStarter(timeline: Entries, entry: unknown): unknown {
  const [{ after: table }] = timeline.past as [AnyStep];
  const hasBegun = stepsOf(timeline).some((step) => 'action' in step.entry);
  if (!hasBegun || !('turn' in table) || !isRecord(entry) || !isRecord(entry.options)) return entry;
  return {
    ...entry,
    options: { ...entry.options, firstPlayer: entry.options.firstPlayer ?? table.turn.player },
  };
}

/**
 * Puts another entry in the place of `past[index]`, and plays the later ones again. A list of entries inserts some
 * there or, if it is empty, deletes that one. Every undone entry is kept.
 * @throws {@link JournalError} that names the first entry which does not fit.
 */
export function correctEntry<T extends Mendable>(
  timeline: T,
  index: number,
  replacement: EntryOf<T> | readonly EntryOf<T>[],
): T {
  const entries = known(timeline);
  entryAt(entries, index);
  return mended(entries, new Map([[index, [replacement].flat()]]));
}

/**
 * Enters something that was forgotten, before `past[index]`. If it uses up the turn's actions, the `pass` that
 * gave the last one up goes.
 * @throws {@link JournalError} as {@link correctEntry} does.
 */
export function insertEntry<T extends Mendable>(timeline: T, index: number, entry: EntryOf<T>): T {
  const entries = known(timeline);
  const mends = new Map<number, unknown[]>([[index, [entry, entryAt(entries, index)]]]);
  try {
    return mended(entries, mends);
  } catch (error) {
    const at = refusedAt(error, 'pass') - 1;
    if (at < index) throw error;
    return mended(entries, mends.set(at, at === index ? [entry] : []));
  }
}

/**
 * Deletes `past[index]`. If that leaves its turn an action, a `pass` gives it up.
 * @throws {@link JournalError} as {@link correctEntry} does.
 */
export function removeEntry<T extends Mendable>(timeline: T, index: number): T {
  const entries = known(timeline);
  entryAt(entries, index);
  const mends = new Map<number, unknown[]>([[index, []]]);
  try {
    return mended(entries, mends);
  } catch (error) {
    const at = refusedAt(error, 'continue', 'actions-remain') + 1;
    if (at <= index) throw error;
    return mended(entries, mends.set(at, [{ action: { type: 'pass' } }, entryAt(entries, at)]));
  }
}

/** The index of the action that an error refuses, if it is of this type and refused for this reason; or -1. */
function refusedAt(error: unknown, type: string, code?: string): number {
  const conflict = error instanceof JournalError ? error.conflict : undefined;
  if (conflict?.cause.kind !== 'refused' || !('action' in conflict.entry)) return -1;
  const { refusal } = conflict.cause;
  return conflict.entry.action.type === type && refusal.code === (code ?? refusal.code) ? conflict.index : -1;
}

/**
 * Changes some options of the setup, such as a role or who starts.
 * @throws {@link JournalError} as {@link correctEntry} does.
 */
export function correctSetup<T extends Mendable>(
  timeline: T,
  options: T extends Journal<infer R> ? Partial<SetupOptions<R>> : TrackerOptions,
): T {
  const entries = known(timeline);
  const first = entryAt(entries, 0);
  if (!('options' in first))
    throw new InvalidInputError(
      'invalid-argument',
      '',
      'this journal begins with a position: give correctEntry another',
    );
  if (!isRecord(options))
    throw new InvalidInputError(
      'invalid-argument',
      'options',
      `expected an object, but found ${quote(options)}`,
    );
  return mended(entries, new Map([[0, [{ ...first, options: { ...first.options, ...options } }]]]));
}

/** The keys under which an entry names cards that came up. */
const CARD_KEYS = [
  'revealed',
  'infected',
  'epidemic',
  'bottom',
  'removed',
  'forecast',
  'setAside',
  'returned',
];

/** The cards that an entry of a journal or a tracker was told, in order. */
export function cardsIn(entry: Entered['entry']): string[] {
  return CARD_KEYS.flatMap((key) => Reflect.get(Object(entry), key) ?? []);
}

function cardAt(entries: Entries, place: EnteredCard): string {
  const cards = cardsIn(entryAt(entries, place?.entry));
  if (Number.isInteger(place.card) && place.card in cards) return cards[place.card]!;
  const problem = `entry ${place.entry} has ${cards.length} cards, and none at ${quote(place.card)}`;
  throw new InvalidInputError('invalid-argument', 'card', problem);
}

function withCards<T extends Mendable>(
  entries: Entries,
  cards: readonly (readonly [EnteredCard, string])[],
): T {
  const mends = new Map<number, [object]>();
  for (const [place, card] of cards) {
    const [entry] = mends.get(place.entry) ?? [entryAt(entries, place.entry)];
    const key = CARD_KEYS.find((each) => each in entry)!;
    const old: unknown = Reflect.get(entry, key);
    mends.set(place.entry, [{ ...entry, [key]: Array.isArray(old) ? old.with(place.card, card) : card }]);
  }
  return mended(entries, mends);
}

/**
 * Puts the card that really came up in the place of the one that was entered.
 * @throws {@link JournalError} as {@link correctEntry} does.
 */
export function replaceCard<T extends Mendable>(timeline: T, place: EnteredCard, card: string): T {
  const entries = known(timeline);
  cardAt(entries, place);
  return withCards(entries, [[place, card]]);
}

/**
 * Exchanges two cards that were entered in each other's place, in one entry or in two.
 * @throws {@link JournalError} as {@link correctEntry} does.
 */
export function swapCards<T extends Mendable>(timeline: T, one: EnteredCard, other: EnteredCard): T {
  const entries = known(timeline);
  return withCards(entries, [
    [one, cardAt(entries, other)],
    [other, cardAt(entries, one)],
  ]);
}

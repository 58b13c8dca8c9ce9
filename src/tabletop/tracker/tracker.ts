import * as v from 'valibot';
import { Trusted } from '../../engine/ownership.js';
import { own, stepsOf, type Timeline } from '../../history/timeline.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import { REVISION } from '../../model/state.js';
import type { TrackedDecks, TrackerEntry } from '../../model/tracker.js';
import { readUntrusted } from '../../parsers/untrusted.js';
import { MOST_CARDS, MOST_JOURNAL_VALUES, MOST_THREATS } from '../../schema/limits.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, list, object, oneOf, sparse, whole } from '../../schema/schema.js';
import { isSame } from '../corrections/paths.js';
import {
  entriesOf,
  reopened,
  replayed,
  savedEntries,
  type EntryKind,
  type EntryStep,
} from '../entries/entries.js';
import { CODE, JournalError, within } from '../entries/journal-error.js';
import { readSavedEntries } from '../entries/saved-entries.js';
import { ImpossibleCardError } from '../impossible.js';
import { decksAfter } from './decks.js';
import { MOST_NAMES, nameSchema, openingDecks, type TrackerOptions } from './options.js';

const FORMAT = 1;

/** An entry of a tracker and what it did. The first is `{ options }`. */
export type TrackerStep = EntryStep<TrackerEntry | { readonly options: TrackerOptions }, TrackedDecks>;

/** The two decks of a real table with their past, as a frozen value. It has no pawn, hand or cube, and never ends. */
export interface Tracker extends TrackedDecks, Timeline<TrackerStep> {}

/** A tracker as plain JSON. Every later release opens it. */
export interface SavedTracker {
  /** Tells it from a journal. */
  readonly kind: 'tracker';
  /** The version of this shape. */
  readonly format: 1;
  /** The revision of the rules under which the game was followed. */
  readonly revision: 1;
  /** The options, and then every entry in order, the undone ones included. */
  readonly entries: readonly TrackerStep['entry'][];
  /** How many of the last entries are undone. The default is none. */
  readonly undone?: number;
}

const CARD = nameSchema();
const PILE = v.pipe(
  object({ size: whole(1, MOST_NAMES), epidemics: whole(0, MOST_THREATS) }),
  v.check(({ size, epidemics }) => epidemics <= size, 'a pile with no more epidemics than cards'),
);

const FIRST = object({ options: v.unknown() });
const ENTRY = sparse({
  infected: CARD,
  epidemic: CARD,
  bottom: CARD,
  removed: CARD,
  forecast: list(CARD, 1, MOST_CARDS),
  setAside: CARD,
  returned: CARD,
  shuffled: v.literal(true, 'true'),
  rateSteps: whole(1, MOST_THREATS),
  infectionRate: v.nullable(whole(0, MOST_CARDS)),
  playerCards: whole(0, MOST_CARDS),
  nextPlayerCards: list(oneOf(['epidemic', 'other'], 'a kind of card'), 1, MOST_CARDS),
  playerPiles: list(PILE, 0, MOST_CARDS),
  cardsPerDraw: whole(1, MOST_CARDS),
});

function stepTo(before: TrackedDecks | null, entry: TrackerStep['entry'], after: TrackedDecks): TrackerStep {
  return { entry: JSON.parse(JSON.stringify(entry)), before, after, automatic: false };
}

export const TRACKER: EntryKind<Tracker> = {
  expected: 'a tracker from createTracker',
  trusted: /* @__PURE__ */ new Trusted(),
  present: ({ past }) => past.at(-1)!.after,
  read(before, given) {
    const entry = conform<object>(before ? ENTRY : FIRST, plainCopy(given, CODE), CODE);
    if (Object.keys(entry).length === 1) return entry as TrackerStep['entry'];
    throw new InvalidInputError(CODE, '', 'expected exactly one key, as in { infected: card }');
  },
  play(before, entry) {
    const after =
      'options' in entry ? within('options', () => openingDecks(entry.options)) : decksAfter(before!, entry);
    return stepTo(before, entry, after);
  },
  idle: (before, entry) => stepTo(before, entry, before),
  rebuild(copy) {
    const { past, future, ...decks } = copy;
    const rebuilt = reopened(TRACKER, entriesOf(stepsOf(copy)), future.length);
    if (isSame(decks, rebuilt.past.at(-1)!.after)) return rebuilt;
    throw new InvalidInputError(
      'invalid-argument',
      '',
      'the decks of this tracker are not what its entries lead to',
    );
  },
};

/**
 * Starts a tracker, before the first infection card of the setup.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause, for a bad or misspelt option.
 */
export function createTracker<R extends GameId = 'base'>(options?: TrackerOptions<R>): Tracker;
export function createTracker(options: unknown = {}): Tracker {
  // Checked on their own first, so that a fault has its path within the options.
  openingDecks(options);
  return replayed(TRACKER, [], { added: [{ options }] });
}

/**
 * A tracker that is one entry longer. Whatever could have been redone is dropped.
 * @throws {@link ImpossibleCardError} for a card that cannot have come up.
 * @throws {@link JournalError} for any other entry that is malformed or does not fit.
 */
export function track(tracker: Tracker, entry: TrackerEntry): Tracker {
  try {
    return replayed(TRACKER, own(TRACKER, tracker).past, { added: [entry] });
  } catch (error) {
    throw error instanceof JournalError && error.cause instanceof ImpossibleCardError ? error.cause : error;
  }
}

/** What to store of a tracker: its entries, and how many are undone. */
export function saveTracker(tracker: Tracker): SavedTracker {
  return { kind: 'tracker', format: FORMAT, revision: REVISION, ...savedEntries(TRACKER, tracker) };
}

/**
 * Opens what {@link saveTracker} gave, and follows it through to be sure that every entry holds.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of. The default is any.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause: a {@link JournalError}, for an entry.
 */
export function parseTracker(json: unknown, game?: GameId | readonly GameId[]): Tracker {
  const value = readUntrusted(json, CODE, MOST_JOURNAL_VALUES);
  const { entries, undone } = readSavedEntries(value, 'tracker', FORMAT, game);
  return reopened(TRACKER, entries, undone);
}

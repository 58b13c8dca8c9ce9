import * as v from 'valibot';
import { refuseNewer } from '../../engine/format.js';
import { MOST_ACTIONS, MOST_JOURNAL_VALUES } from '../../schema/limits.js';
import { conform, exactly, list, object, whole } from '../../schema/schema.js';
import { namedGame, wantedGames } from '../../parsers/named-game.js';
import { readUntrusted } from '../../parsers/untrusted.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { FORMAT, REVISION } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { JournalEntry } from './entry.js';
import { entriesOf, own, replayed, type AnyJournal, type Journal } from './journal.js';

const CODE = 'invalid-journal';

/** A journal as plain JSON. Every later release opens it. */
export interface SavedJournal<R extends GameId = 'base'> {
  /** The version of this shape. */
  readonly format: 1;
  /** The revision of the rules under which the game was followed. */
  readonly revision: 1;
  /** Every entry in order, the undone ones included. */
  readonly entries: readonly JournalEntry<R>[];
  /** How many of the last entries are undone. The default is none. */
  readonly undone?: number;
}

const SAVED = object({
  format: exactly(FORMAT),
  revision: exactly(REVISION),
  entries: list(v.unknown(), 1, MOST_ACTIONS),
  undone: v.optional(whole(0, MOST_ACTIONS)),
});

/** What to store of a journal: its entries, and how many are undone. */
export function saveJournal<R extends GameId>(journal: Journal<R>): SavedJournal<R>;
export function saveJournal(journal: AnyJournal): SavedJournal<RulesetId> {
  const { past, future } = own(journal);
  const entries = JSON.parse(JSON.stringify(entriesOf([...past, ...future])));
  return { format: FORMAT, revision: REVISION, entries, undone: future.length };
}

/**
 * Opens what {@link saveJournal} gave, and follows it through to be sure that every entry holds.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games that it may be of, which also types the result. The default is the base game and
 * Hot Zone, with or without changed numbers.
 * @throws {@link pandemic-rules!InvalidInputError} with the path and the cause: a {@link JournalError}, for an entry.
 */
export function parseJournal<R extends GameId = RulesetId>(
  json: unknown,
  game?: R | readonly R[],
): Journal<NoInfer<R>>;
export function parseJournal(json: unknown, game?: unknown): AnyJournal {
  const wanted = wantedGames(game);
  const value = readUntrusted(json, CODE, MOST_JOURNAL_VALUES);
  refuseNewer(value);
  if (isRecord(value) && !('entries' in value) && ('actions' in value || 'cubes' in value))
    throw new InvalidInputError(
      CODE,
      '',
      'this is a record or a state of a dealt game, which parseRecord or parseState opens',
    );
  const { entries, undone = 0 } = conform(SAVED, value, CODE);
  if (undone >= entries.length)
    throw new InvalidInputError(
      CODE,
      'undone',
      `is ${undone}, but only ${entries.length - 1} entries can be undone`,
    );
  const [first] = entries;
  const key = isRecord(first) && 'position' in first ? 'position' : 'options';
  if (isRecord(first) && isRecord(first[key])) namedGame(first[key], CODE, wanted, ['entries', '0', key]);
  return replayed(entries, undone);
}

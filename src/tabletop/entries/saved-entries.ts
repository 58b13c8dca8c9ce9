// Reads what a saved journal and a saved tracker have in common.
import * as v from 'valibot';
import { refuseNewer } from '../../engine/format.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { REVISION } from '../../model/state.js';
import { namedGame, wantedGames } from '../../parsers/named-game.js';
import { MOST_ACTIONS } from '../../schema/limits.js';
import { conform, exactly, list, object, whole } from '../../schema/schema.js';
import { CODE } from './journal-error.js';

const OPENERS = {
  journal: 'a journal, which parseJournal opens',
  tracker: 'a tracker, which parseTracker opens',
  dealt: 'a record or a state of a dealt game, which parseRecord or parseState opens',
};

/** What a save seems to be. */
export function kindOfSave(value: unknown): keyof typeof OPENERS | undefined {
  if (!isRecord(value)) return undefined;
  if (value.kind === 'tracker') return 'tracker';
  if ('entries' in value) return 'journal';
  return 'actions' in value || 'cubes' in value ? 'dealt' : undefined;
}

/** Checks a plain copy of a save, all but its entries. `latest` is the newest format of its kind. */
export function readSavedEntries(
  value: unknown,
  kind: 'journal' | 'tracker',
  latest: number,
  game: unknown,
): { format: number; entries: readonly unknown[]; undone: number } {
  const wanted = wantedGames(game);
  const found = kindOfSave(value) ?? kind;
  if (found !== kind) throw new InvalidInputError(CODE, '', `this is ${OPENERS[found]}`);
  refuseNewer(value, latest);
  if (isRecord(value) && Array.isArray(value.entries) && value.entries.length > MOST_ACTIONS)
    throw new InvalidInputError(
      'input-too-large',
      'entries',
      `has ${value.entries.length}, and the limit is ${MOST_ACTIONS}`,
    );
  const schema = object({
    format: whole(1, latest),
    revision: exactly(REVISION),
    entries: list(v.unknown(), 1, MOST_ACTIONS),
    undone: v.optional(whole(0, MOST_ACTIONS)),
    kind: v.optional(kind === 'tracker' ? v.literal(kind) : v.never('no such key in a journal')),
  });
  const { format, entries, undone = 0 } = conform(schema, value, CODE);
  if (undone >= entries.length)
    throw new InvalidInputError(
      CODE,
      'undone',
      `is ${undone}, but only ${entries.length - 1} entries can be undone`,
    );
  const [first] = entries;
  const key = isRecord(first) && 'position' in first ? 'position' : 'options';
  if (isRecord(first) && isRecord(first[key])) namedGame(first[key], CODE, wanted, ['entries', '0', key]);
  return { format, entries, undone };
}

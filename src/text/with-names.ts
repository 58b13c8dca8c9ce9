import { isRecord } from '../model/guards.js';
import { printable } from '../model/quote.js';
import type { GameId } from '../model/games.js';
import { refuseArgument, requireKeys } from './speak/entry.js';
import type { Language } from './language.js';
import { keyOf } from './notation/fold.js';
import { derivedLanguage, voiceOf } from './speak/own-language.js';

/** The names that `withNames` puts into a language. */
export interface GivenNames {
  /** The name of the player in each seat. A seat with null or an empty name is called by its role. */
  readonly players?: readonly (string | null | undefined)[];
  /** Names for cities, colors, roles, cards or any other ids. */
  readonly names?: Readonly<Record<string, string | undefined>>;
}

const LONGEST_NAME = 100;
const MOST_PLAYERS = 16;
const MOST_NAMES = 1000;

/** These could break a line or rewrite the terminal that shows it. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/u;

function cleanName(name: unknown, path: string): string {
  if (typeof name !== 'string' || name.length > LONGEST_NAME) {
    refuseArgument(path, `a name of at most ${LONGEST_NAME} characters`, name);
  }
  const clean = name.trim().normalize();
  if (UNPRINTABLE.test(clean)) refuseArgument(path, 'a name without control characters', name);
  if (!keyOf(clean)) refuseArgument(path, 'a name with a letter, a digit or an emoji', name);
  return clean;
}

/** Namesakes get their seat's number, so that no two actions share a label. */
function playerNames(players: unknown): (string | null)[] {
  if (!Array.isArray(players) || players.length > MOST_PLAYERS) {
    refuseArgument('players', `a list of at most ${MOST_PLAYERS} names`, players);
  }
  const names = Array.from(players, (name: unknown, seat) =>
    (typeof name === 'string' ? name.trim() : (name ?? '')) === ''
      ? null
      : cleanName(name, `players.${seat}`),
  );
  const keys = names.map((name) => name && keyOf(name));
  return names.map((name, seat) =>
    name && keys.filter((key) => key === keys[seat]).length > 1 ? `${name} (${seat + 1})` : name,
  );
}

function idNames(names: unknown): [string, string][] {
  if (!isRecord(names) || Object.keys(names).length > MOST_NAMES) {
    refuseArgument('names', `an object with at most ${MOST_NAMES} names`, names);
  }
  return Object.entries(names)
    .filter(([, name]) => name !== undefined)
    .map(([id, name]) => [id, cleanName(name, `names.${printable(id)}`)]);
}

/**
 * The same language with names for its players ("Ana drives to Miami"), or other names for any ids ("Bombay").
 * `parseMove` and `findCity` accept the new names beside the old ones.
 *
 * @throws InvalidInputError for a name that is not one line of at most 100 characters.
 */
export function withNames(language: Language<GameId>, given: GivenNames): Language<GameId> {
  const before = voiceOf(language);
  requireKeys(given, 'options', ['players', 'names']);
  return derivedLanguage({
    ...before,
    players: given.players === undefined ? before.players : playerNames(given.players),
    names: new Map([...before.names, ...(given.names === undefined ? [] : idNames(given.names))]),
  });
}

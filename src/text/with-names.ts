import distance from 'leven';
import { rulesFrom } from '../engine/guard.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import type { GameOrSetup } from './phrases.js';
import { isRecord } from '../model/guards.js';
import { printable, quote } from '../model/quote.js';
import { refuseArgument, requireKeys } from './speak/entry.js';
import type { Language } from './language.js';
import { keyOf } from './notation/fold.js';
import { languageOf } from './speak/speak.js';
import { voiceOf, type Voice } from './speak/voice.js';

/** The names that `withNames` puts into a language. */
export interface GivenNames {
  /** The name of the player in each seat. A seat with null or an empty name is called by its role. */
  readonly players?: readonly (string | null | undefined)[];
  /** Names for cities, colors, roles, cards or any other ids. */
  readonly names?: Readonly<Record<string, string | undefined>>;
  /** The game that `names` is for. Any id that it lacks is then refused, and any city of its board accepted. */
  readonly ruleset?: GameOrSetup<GameId>;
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

function playerNames(players: unknown): (string | null)[] {
  if (!Array.isArray(players) || players.length > MOST_PLAYERS) {
    refuseArgument('players', `a list of at most ${MOST_PLAYERS} names`, players);
  }
  return Array.from(players, (name: unknown, seat) =>
    (typeof name === 'string' ? name.trim() : (name ?? '')) === ''
      ? null
      : cleanName(name, `players.${seat}`),
  );
}

/** Whether an id that the library lacks looks like a slip for `known`, and not like a city of some board. */
function isSlip(id: string, known: string): boolean {
  const [a, b] = [keyOf(id), keyOf(known)];
  const isAnagram = [...a].sort().join() === [...b].sort().join();
  return distance(a, b) <= (a.length > 4 || isAnagram ? 2 : 1);
}

/** Without its game, an id may be a custom board's city, so only a near miss is refused. */
function requireId(id: string, { book }: Voice, game: unknown): void {
  const cities = game === undefined ? [] : rulesFrom(game).cities;
  const known = [...cities, ...Object.keys(book.names)];
  if (known.includes(id)) return;
  const [meant] = known.filter((each) => isSlip(id, each)).sort((a, b) => distance(id, a) - distance(id, b));
  if (!meant && game === undefined) return;
  const hints = [
    meant ? ` Did you mean ${quote(meant)}?` : '',
    game === undefined ? ' For a city of a custom board, pass its table as `ruleset`.' : '',
  ];
  throw new InvalidInputError(
    'invalid-argument',
    `names.${printable(id)}`,
    `there is no such id.${hints.join('')}`,
  );
}

function idNames({ names = {}, ruleset }: GivenNames, voice: Voice): [string, string][] {
  if (!isRecord(names) || Object.keys(names).length > MOST_NAMES) {
    refuseArgument('names', `an object with at most ${MOST_NAMES} names`, names);
  }
  for (const id of Object.keys(names)) requireId(id.slice(0, LONGEST_NAME), voice, ruleset);
  return Object.entries(names)
    .filter(([, name]) => name !== undefined)
    .map(([id, name]) => [id, cleanName(name, `names.${printable(id)}`)]);
}

/**
 * The same language with names for its players ("Ana drives to Miami"), or other names for any ids ("Bombay").
 * `parseMove` and `findCity` accept the new names beside the old ones.
 *
 * @throws InvalidInputError for a name that is not one line of at most 100 characters, or a misspelt id.
 */
export function withNames(language: Language, given: GivenNames): Language {
  const before = voiceOf(language);
  requireKeys(given, 'options', ['players', 'names', 'ruleset']);
  return languageOf({
    ...before,
    players: given.players === undefined ? before.players : playerNames(given.players),
    names: new Map([...before.names, ...idNames(given, before)]),
  });
}

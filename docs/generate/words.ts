// English that the pages need beside `pandemic-rules/text`.
import type { GameId, Role } from 'pandemic-rules';
import { en, type Nameable } from 'pandemic-rules/text';

/** The games that come in a box, and so have pages. */
export type Game = Exclude<GameId, 'custom'>;

export const GAME_NAMES: Readonly<Record<Game, string>> = {
  base: 'Pandemic',
  'hot-zone-north-america': 'Hot Zone',
  'on-the-brink': 'On the Brink',
};

export const GAMES = Object.keys(GAME_NAMES) as Game[];

/** A longer list of cards is told by its length. */
const LONGEST_LIST = 10;

export function and(items: readonly (string | number)[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function names(ids: readonly Nameable<Game>[]): string {
  return and(ids.map((id) => en.name(id)));
}

export function cards(ids: readonly Nameable<Game>[]): string {
  if (ids.length > LONGEST_LIST) return counted(ids.length, 'card');
  return ids.length > 0 ? names(ids) : 'no card';
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count === 0 ? 'no' : count} ${count > 1 ? many : one}`;
}

export function the(role: Role<Game>): string {
  return `the ${en.name(role)}`;
}

export function sentence(clause: string): string {
  return `${clause.charAt(0).toUpperCase()}${clause.slice(1)}${clause.endsWith('.') ? '' : '.'}`;
}

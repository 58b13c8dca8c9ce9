import { rulesFrom } from '../../engine/guard.js';
import type { RulesetSource } from '../../engine/readers.js';
import type { City, GameId } from '../../model/games.js';

/** Whether a card, or any other value, is a city of this game: `hand.filter((card) => isCity(table, card))`. */
export function isCity<R extends GameId>(source: RulesetSource<R>, value: unknown): value is City<R> {
  const { board } = rulesFrom(source);
  return typeof value === 'string' && Object.hasOwn(board, value);
}

import type { Action } from '../../model/action.js';
import { quote } from '../../model/quote.js';
import type { City, GameId } from '../../model/games.js';
import type { AnyCity } from '../../model/wide.js';
import { dictionaryOf, type TableReadOptions } from './dictionary.js';
import { InvalidMoveError } from './error.js';
import { keyOf, wordsOf } from './fold.js';
import { readLabel } from './read-back.js';
import { readNotation } from './read-notation.js';
import { readTyped } from './read-typed.js';

/**
 * Reads a move as `formatMove` writes it, as the language labels it, or as a person types it: in any case,
 * spacing and punctuation, with or without accents. Whether the move is legal is for `check` to say.
 *
 * @throws {@link InvalidMoveError} with the nearest names, for text that is no move of the ruleset or has more
 * than 500 characters, or 20 times the longest name of a city or player.
 */
export function parseMove<R extends GameId = 'base'>(
  text: string,
  options?: TableReadOptions<R>,
): Action<NoInfer<R>>;
export function parseMove(text: string, options: TableReadOptions<GameId> = {}): object {
  const dictionary = dictionaryOf(options);
  const { maxLength } = dictionary;
  if (typeof text !== 'string') throw new InvalidMoveError(`A move is text, but this is ${quote(text)}.`);
  if (text.length > maxLength) throw new InvalidMoveError(`A move has at most ${maxLength} characters.`);
  // One character can stand for several words, so the text's length alone does not bound them.
  const words = wordsOf(text).slice(0, maxLength);
  return (
    readNotation(dictionary.ruleset, text) ?? readLabel(dictionary, text) ?? readTyped(dictionary, words)
  );
}

/**
 * The city that `text` names, in any case, spacing and punctuation, with or without accents: `São Paulo`,
 * `sao paulo`, `SAINT-PETERSBURG`. Null if it names no city of the ruleset, or two: nothing is guessed.
 */
export function findCity<R extends GameId = 'base'>(
  text: string,
  options?: TableReadOptions<R>,
): City<NoInfer<R>> | null;
export function findCity(text: string, options: TableReadOptions<GameId> = {}): string | null {
  const { names, maxLength, namer, ruleset } = dictionaryOf(options);
  if (typeof text !== 'string' || text.length > maxLength) return null;
  const alike = names('city').entries.get(keyOf(text))?.values.map(String) ?? [];
  // Two cities of a custom board may differ by no more than an accent, or one's id may be the other's name.
  const [only, ...others] =
    [
      ruleset.cities.filter((id) => id === text),
      alike.filter((id) =>
        [namer.city(id).name, ruleset.board[id as AnyCity]?.name].includes(text.trim().normalize()),
      ),
      alike,
    ].find((found) => found.length > 0) ?? [];
  return others.length === 0 ? (only ?? null) : null;
}

import { InvalidInputError } from '../../model/errors.js';
import type { ActionType, GameId } from '../../model/games.js';
import { quote } from '../../model/quote.js';
import { choiceIn } from '../phrasebook/intl.js';

/** Text that `parseMove` cannot read. Its `code` is `invalid-move`, and its message is English. */
export class InvalidMoveError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'InvalidMoveError';
  /** Up to three names that come nearest to the word that was not understood. `parseMove` accepts each. */
  readonly suggestions: readonly string[];
  /** The type of action, if the text is a move that only lacks a part, and otherwise null. `choices` can go on from it. */
  readonly type: ActionType<GameId> | null;

  /** Makes an error from its whole message, and the names that the message suggests. */
  constructor(message: string, suggestions: readonly string[] = [], type: ActionType<GameId> | null = null) {
    super('invalid-move', '', message);
    this.suggestions = suggestions;
    this.type = type;
  }
}

export const MOST_SUGGESTIONS = 3;

/** The error for a name that two cities or players share. `readings` are the ways to tell them apart. */
export function ambiguous(text: string, readings: readonly string[]): InvalidMoveError {
  const suggestions = readings.slice(0, MOST_SUGGESTIONS);
  return new InvalidMoveError(
    `${quote(text)} is ambiguous. Did you mean ${choiceIn('en', suggestions)}?`,
    suggestions,
  );
}

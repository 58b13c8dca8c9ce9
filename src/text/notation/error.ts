import { InvalidInputError } from '../../model/errors.js';

/** Text that `parseMove` cannot read. Its `code` is `invalid-move`, and its message is English. */
export class InvalidMoveError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'InvalidMoveError';
  /** Up to three names that come nearest to the word that was not understood. `parseMove` accepts each. */
  readonly suggestions: readonly string[];

  /** Makes an error from its whole message, and the names that the message suggests. */
  constructor(message: string, suggestions: readonly string[] = []) {
    super('invalid-move', '', message);
    this.suggestions = suggestions;
  }
}

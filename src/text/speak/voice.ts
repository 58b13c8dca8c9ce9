import type { GameId } from '../../model/games.js';
import type { Language } from '../language.js';
import type { Phrasebook } from '../phrasebook/phrasebook.js';

/** All that a language is made from: its words, and the names that `withNames` put over them. */
export interface Voice {
  readonly book: Phrasebook;
  readonly names: ReadonlyMap<string, string>;
  /** The name of the player in each seat, if they have one. */
  readonly players: readonly (string | null)[];
  /** Someone's own implementation of `Language`, if the voice began as one. */
  readonly own?: Language<GameId>;
}

export function plainVoice(book: Phrasebook): Voice {
  return { book, names: new Map(), players: [] };
}

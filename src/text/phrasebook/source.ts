// How a built-in language is written: one entry for each card or action, with all of its words.
import type { Nameable } from '../language.js';
import type { GameFacts, Labels, PartialPhrasebook, Phrasebook } from './phrasebook.js';

/** All the words of one card or action, with any sentences that only it needs. */
export interface Entry<Id = unknown> extends Omit<PartialPhrasebook, 'tag' | 'direction' | 'aliases'> {
  readonly name: string;
  /** Other spellings that `parseMove` accepts. */
  readonly aliases?: readonly string[];
  readonly description?: (facts: GameFacts) => string;
  /** The label of an action, or of the action that plays an event. */
  readonly label?: Id extends keyof Labels ? Labels[Id] : unknown;
  /** The actions that a card brings. */
  readonly actions?: Entries;
}

export type Entries = { readonly [Id in Nameable]?: Entry<Id> };

/** Each phrasebook laid over those before it, an entry at a time. */
export function layered(...books: readonly PartialPhrasebook[]): PartialPhrasebook {
  const result: Record<string, string | object> = {};
  for (const [section, words] of books.flatMap((book) => Object.entries(book))) {
    result[section] = typeof words === 'string' ? words : { ...(result[section] as object), ...words };
  }
  return result;
}

/** Sorts entries into the sections of a phrasebook. */
export function sectionsOf(entries: Entries): PartialPhrasebook {
  const books = Object.entries<Entry>(entries).map(([id, entry]) => {
    const { name, aliases, description, label, actions = {}, ...sections } = entry;
    const row = (words: unknown): object => (words ? { [id]: words } : {});
    const own = {
      names: row(name),
      aliases: row(aliases),
      descriptions: row(description),
      labels: row(label),
    };
    return layered(own, sectionsOf(actions), sections);
  });
  return layered(...books);
}

/** A translation, with English for whatever it lacks. */
export function completed(english: Phrasebook, translation: PartialPhrasebook): Phrasebook {
  return layered({ ...english, aliases: {} }, translation) as Phrasebook;
}

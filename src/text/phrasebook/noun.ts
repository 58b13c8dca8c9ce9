// What a sentence is given in place of ids and seats.
import { LINES } from '../../model/boxes/lab.js';

/** What a noun names. A player is a `person` if they have a name or no role, and otherwise a `role`. */
export type NounKind =
  'city' | 'color' | 'role' | 'person' | 'event' | 'crisis' | 'emergency' | 'strain' | 'mutation' | 'other';

/** Something that a sentence speaks of. In a template literal it becomes its name. */
export interface Noun {
  /** Its id. That of a player is their role. */
  readonly id: string;
  /** What it names. */
  readonly kind: NounKind;
  /** Its name, as it would stand on its own. */
  readonly name: string;
  /** Whether the name came from a board or from `withNames`, so that the phrasebook cannot know its grammar. */
  readonly given: boolean;
  /** Its name, isolated if it runs against the direction of the language. */
  toString(): string;
}

/** The fields that hold ids or seats. */
export type NounField =
  | 'action'
  | 'card'
  | 'cards'
  | 'cities'
  | 'city'
  | 'color'
  | 'colors'
  | 'dish'
  | 'from'
  | 'give'
  | 'giver'
  | 'line'
  | 'order'
  | 'parent'
  | 'passenger'
  | 'pawn'
  | 'pawns'
  | 'player'
  | 'purple'
  | 'replaced'
  | 'role'
  | 'source'
  | 'take'
  | 'taker'
  | 'target'
  | 'to'
  | 'type';

/** Some cubes of one color. */
export interface Stack {
  /** The color. */
  readonly color: Noun;
  /** How many cubes there are. */
  readonly count: number;
}

/** The cubes that an action takes from one city. */
export interface CityCubes {
  /** The city. */
  readonly city: Noun;
  /** Its cubes, by color. */
  readonly stacks: readonly Stack[];
}

/** An action, an effect or the facts of a refusal, with a noun for each id and seat, and cubes by city. */
export type WithNouns<T> = {
  readonly [K in keyof T]: K extends 'cubes'
    ? readonly CityCubes[]
    : K extends 'outcome'
      ? WithNouns<T[K]>
      : K extends NounField
        ? T[K] extends 'top' | 'bottom'
          ? T[K]
          : T[K] extends readonly unknown[]
            ? readonly Noun[]
            : Noun | Extract<T[K], null | undefined>
        : T[K];
};

/** Whether a place in the lab is a research line, and not a dish. */
export function isLine({ id }: Noun): boolean {
  return LINES.some((line) => line === id);
}

export function isPlayer({ kind }: Noun): boolean {
  return kind === 'role' || kind === 'person';
}

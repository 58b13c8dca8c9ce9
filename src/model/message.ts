import type { RefusalCode, RefusalParams, Who } from './refusal.js';

/** How an English message names things, so that a caller can put its own names in. */
export interface Namer {
  /** A city, role, card or type of action. */
  readonly name: (id: string) => string;
  /** A disease, as in "red cubes". */
  readonly hue: (color: string) => string;
  /** A player within a sentence: "the Medic". */
  readonly the: (who: Who) => string;
  /** A player at the start of a sentence: "The Medic". */
  readonly The: (who: Who) => string;
}

/** The English sentence of each refusal, with no full stop. */
export type Messages = {
  readonly [C in RefusalCode]: (params: Readonly<RefusalParams[C]>, namer: Namer) => string;
};

/** "1 card", "2 cards". */
export function some(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

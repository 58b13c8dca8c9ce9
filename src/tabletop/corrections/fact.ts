import type { Rules } from '../../rules/game.js';
import type { AnyPosition } from '../../setup/position.js';
import { valueAt, withValue } from './paths.js';

/** What a fact can be. */
export type FactValue = string | number | boolean | null;

/** One thing about a table that can be corrected: a choice among `options`, a count up to `most`, or else yes or no. */
export interface Fact {
  /**
   * Which it is. Most are a path of the position. `playerCards.ID` and `infectionCards.ID` say where a card is,
   * by the path of that place; `stations.ID` and `shuffled` are yes or no.
   */
  readonly path: string;
  /** What it is now. */
  readonly value: FactValue;
  /** What it can be. */
  readonly options?: readonly FactValue[];
  /** The highest count. The lowest is 0. */
  readonly most?: number;
}

/** A position that is being corrected. It may contradict itself until the last fact is set. */
export interface Draft {
  readonly position: AnyPosition;
  readonly rules: Rules;
}

export interface EditableFact extends Fact {
  /** The position with another value, and with whatever must follow from that. */
  set(value: never): AnyPosition;
}

/** A fact that is one value of the position, and from which nothing follows. `blank` stands for none. */
export function plainFact(
  { position }: Draft,
  path: string,
  blank: FactValue,
  range: Pick<Fact, 'options' | 'most'> = {},
): EditableFact {
  return {
    path,
    value: (valueAt(position, path) ?? blank) as FactValue,
    ...range,
    set: (value) => withValue(position, path, value),
  };
}

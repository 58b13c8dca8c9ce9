import { InvalidInputError } from '../../model/errors.js';

/** docs/errors.md states it. A game with the box's numbers takes a few thousand. */
const MOST_STEPS = 500_000;

/** What each thing counts for: about one step for every 150 bytes that it keeps. */
export const STEPS = { move: 1, cureSet: 2, macroAction: 3, route: 10, table: 60 } as const;

/** Bounds the time and the memory of one search for routes, on tables that only a variant allows. */
export class Budget {
  #left = MOST_STEPS;

  spend(steps: number): void {
    if ((this.#left -= steps) >= 0) return;
    const problem = `this table has too many routes, or ways to cure, to list in ${MOST_STEPS} steps: search with legalActions`;
    throw new InvalidInputError('input-too-large', '', problem);
  }
}

// The bound on the planner's thinking. It is counted in steps, never in time, so every machine makes the same moves.
import type { Model } from '../compact/model.js';

/** The steps that each kind of work counts for. One takes a few microseconds. */
export const Steps = {
  listedMove: 0.02,
  triedMove: 0.5,
  scoredPosition: 1,
  playedFuture: 3,
  listedMacro: 0.3,
  scoredTable: 3,
  ratedTable: 4,
  surveyedTable: 10,
  dealtTable: 20,
};

/** The steps of one search: for a win, for the ends of a turn, or for a rescue. */
export const SEARCH_STEPS = 400_000;
/** The steps behind one chance to win. */
export const ESTIMATE_STEPS = 60_000;

/** The most cubes and links of a boxed game, give or take. */
const BOXED_CUBES = 100;
const BOXED_LINKS = 100;

/** What is left for the search in progress. */
export class Work {
  private left = Infinity;
  private weight = 1;

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /** Starts a search. On a board with more cubes or links than a box has, each step counts in proportion. */
  allow(steps: number, root: Model): this {
    const { board } = root.game;
    let cubes = 0;
    for (let color = 0; color < board.diseases; color++) cubes += root.onBoard(color);
    this.weight = Math.max(1, cubes / BOXED_CUBES + board.ruleset.links.length / BOXED_LINKS - 1);
    this.left = steps;
    return this;
  }

  add(steps: number): void {
    this.left -= steps * this.weight;
  }
}

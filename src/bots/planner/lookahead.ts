// Weighs rival plans by playing each through the same sampled cards and searching the next player's turn.
import { GLANCE } from './efforts.js';
import type { Judge } from './judge.js';
import type { Futures } from './model/luck.js';
import type { Model } from './model/model.js';
import type { Move } from './model/move.js';
import { play } from './model/play.js';

/** A way to go on from a table. */
export interface Rival {
  readonly moves: readonly Move[];
  /** What is thought of it before any sample, on the scale of a chance to win. Only differences matter. */
  readonly prior: number;
}

/** A rival, and the chance to win that it left in each future so far. */
export interface Runner extends Rival {
  readonly results: number[];
}

/** How many samples a prior counts for. */
const PRIOR_SAMPLES = 5;
/** A runner this many standard errors behind the leader drops out. */
const HOPELESS = 2.5;

/** Samples for each round in turn, drops the slower half of the field after each, and returns the winner. */
export function race(
  judge: Judge,
  root: Model,
  rivals: readonly Rival[],
  rounds: readonly number[],
  futures: Futures,
): Runner {
  let field = rivals.map((rival): Runner => ({ ...rival, results: [] }));
  for (const samples of rounds) {
    if (field.length === 1) break;
    sample(judge, root, field, samples, futures);
    const [leader, ...rest] = field.sort((a, b) => standing(b) - standing(a));
    const hopeful = rest.filter((runner) => !isHopeless(runner, leader!));
    field = [leader!, ...hopeful].slice(0, Math.max(2, Math.ceil(field.length / 2)));
  }
  return field[0]!;
}

/** Adds the results of more futures. Every runner must have met the same ones so far. */
export function sample(
  judge: Judge,
  root: Model,
  field: readonly Runner[],
  samples: number,
  futures: Futures,
): void {
  const model = root.clone();
  for (let count = 0; count < samples; count++) {
    for (const { moves, results } of field) {
      model.fork(root);
      futures.select(results.length);
      for (const move of moves) play(model, move, futures);
      judge.playCards(model, futures);
      results.push(judge.valueOfTurn(model, GLANCE));
    }
  }
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function standing({ prior, results }: Runner): number {
  return (prior * PRIOR_SAMPLES + mean(results) * results.length) / (PRIOR_SAMPLES + results.length);
}

function isHopeless(runner: Runner, leader: Runner): boolean {
  const gaps = runner.results.map((result, future) => leader.results[future]! - result);
  const gap = mean(gaps);
  const variance = mean(gaps.map((each) => (each - gap) ** 2));
  return standing(leader) - standing(runner) > HOPELESS * Math.sqrt(variance / gaps.length);
}

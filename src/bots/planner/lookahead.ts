// Weighs candidate plans by playing each through the same sampled cards and the turns that follow.
import { ROLLOUT_BREADTH, type Round, samplesOf } from './efforts.js';
import type { Evaluator } from './evaluator.js';
import { Futures, type Random, TURN_PRIMES } from './futures.js';
import type { Model } from '../compact/model.js';
import type { Move } from '../compact/move.js';
import { play } from '../compact/play.js';

/** A way to go on from a table. */
export interface Candidate {
  readonly moves: readonly Move[];
  /** What is thought of it before any sample, on the scale of a chance to win. Only differences matter. */
  readonly prior: number;
}

/** A candidate in a race. Its standing is a weighted mean of its prior and its results. */
class Runner {
  readonly candidate: Candidate;
  /** The chance to win that it left in each future so far. */
  readonly results: number[] = [];
  private total: number;
  private weight = PRIOR_WEIGHT;

  constructor(candidate: Candidate) {
    this.candidate = candidate;
    this.total = candidate.prior * PRIOR_WEIGHT;
  }

  get standing(): number {
    return this.total / this.weight;
  }

  /** A deeper result leans less on the network, and counts for more. */
  record(result: number, depth: number): void {
    this.results.push(result);
    this.total += result * depth;
    this.weight += depth;
  }
}

const PRIOR_WEIGHT = 3;
/** Above the number of any future in a race. */
const FIRST_UNUSED_FUTURE = 1000;
/** A runner this many standard errors behind the leader drops out. */
const ELIMINATION_ERRORS = 1.8;
/** In log-odds: the error in a difference of the network's values, which no number of samples takes away. */
const NETWORK_ERROR = 0.06;

export class Lookahead {
  private readonly evaluator: Evaluator;
  private readonly root: Model;
  private readonly model: Model;
  /** By turn, this one first. */
  private readonly futures: Futures[];

  constructor(evaluator: Evaluator, root: Model, random: Random) {
    this.evaluator = evaluator;
    this.root = root;
    this.model = root.clone();
    this.futures = TURN_PRIMES.map((_, turn) => new Futures(turn).shuffle(random));
  }

  /** Runs the rounds on a field that shrinks, and returns the winner. The candidates come with the best first. */
  race(candidates: readonly Candidate[], rounds: readonly Round[]): Candidate {
    let runners = candidates.map((candidate) => new Runner(candidate));
    for (const round of rounds) {
      runners = runners.slice(0, round.field);
      if (runners.length === 1) break;
      for (let count = samplesOf(round, this.root.game); count > 0; count--) {
        for (const runner of runners)
          runner.record(this.playOut(runner.candidate, runner.results.length, round.depth), round.depth);
      }
      const [leader, ...rest] = runners.sort((a, b) => b.standing - a.standing);
      runners = [leader!, ...rest.filter((runner) => !isHopeless(runner, leader!))];
    }
    return runners[0]!.candidate;
  }

  /** The mean chance to win after the next turn. It uses futures that no race has, since a winner was lucky in those. */
  estimate(candidate: Candidate, samples: number): number {
    return mean(
      Array.from({ length: samples }, (_, index) => this.playOut(candidate, FIRST_UNUSED_FUTURE + index, 1)),
    );
  }

  /** The chance to win after a candidate's moves and `depth` more turns, in one future. */
  private playOut({ moves }: Candidate, future: number, depth: number): number {
    const { evaluator, futures } = this;
    const model = this.model.fork(this.root);
    const chance = futures[0]!.select(future);
    for (const move of moves) play(model, move, chance);
    evaluator.playCards(model, chance);
    for (let turn = 1; turn < depth && !model.isOver(); turn++) {
      model.copy(evaluator.rateTurn(model, ROLLOUT_BREADTH)[0]!.line.model);
      evaluator.finishTurn(model, futures[turn]!.select(future));
    }
    return evaluator.valueOfTurn(model, ROLLOUT_BREADTH);
  }
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function isHopeless(runner: Runner, leader: Runner): boolean {
  const gaps = runner.results.map((result, future) => leader.results[future]! - result);
  const gap = mean(gaps);
  const noise = mean(gaps.map((each) => (each - gap) ** 2)) / (gaps.length - 1);
  const chance = mean(leader.results);
  const networkError = NETWORK_ERROR * chance * (1 - chance);
  return leader.standing - runner.standing >= ELIMINATION_ERRORS * Math.sqrt(noise + networkError ** 2);
}

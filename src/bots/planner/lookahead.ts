// Weighs rival plans by playing each through the same sampled cards and the turns that follow.
import { GLANCE, type Round, samplesOf } from './efforts.js';
import type { Judge } from './evaluator.js';
import { Futures, type Random, TURN_PRIMES } from './futures.js';
import type { Model } from '../compact/model.js';
import type { Move } from '../compact/move.js';
import { play } from '../compact/play.js';

/** A way to go on from a table. */
export interface Rival {
  readonly moves: readonly Move[];
  /** What is thought of it before any sample, on the scale of a chance to win. Only differences matter. */
  readonly prior: number;
}

/** A rival in a race. Its standing is a weighted mean of its prior and its results. */
class Runner {
  readonly rival: Rival;
  /** The chance to win that it left in each future so far. */
  readonly results: number[] = [];
  private total: number;
  private weight = PRIOR_WEIGHT;

  constructor(rival: Rival) {
    this.rival = rival;
    this.total = rival.prior * PRIOR_WEIGHT;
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
const UNRACED = 1000;
/** A runner this many standard errors behind the leader drops out. */
const HOPELESS = 1.8;
/** In log-odds: the error in a difference of the network's values, which no number of samples takes away. */
const BLINDNESS = 0.06;

export class Lookahead {
  private readonly judge: Judge;
  private readonly root: Model;
  private readonly model: Model;
  /** By turn, this one first. */
  private readonly futures: Futures[];

  constructor(judge: Judge, root: Model, random: Random) {
    this.judge = judge;
    this.root = root;
    this.model = root.clone();
    this.futures = TURN_PRIMES.map((_, turn) => new Futures(turn).shuffle(random));
  }

  /** Runs the rounds on a field that shrinks, and returns the winner. The rivals come with the best first. */
  race(rivals: readonly Rival[], rounds: readonly Round[]): Rival {
    let runners = rivals.map((rival) => new Runner(rival));
    for (const round of rounds) {
      runners = runners.slice(0, round.field);
      if (runners.length === 1) break;
      for (let count = samplesOf(round, this.root.game); count > 0; count--) {
        for (const runner of runners)
          runner.record(this.playOut(runner.rival, runner.results.length, round.depth), round.depth);
      }
      const [leader, ...rest] = runners.sort((a, b) => b.standing - a.standing);
      runners = [leader!, ...rest.filter((runner) => !isHopeless(runner, leader!))];
    }
    return runners[0]!.rival;
  }

  /** The mean chance to win after the next turn. It uses futures that no race has, since a winner was lucky in those. */
  estimate(rival: Rival, samples: number): number {
    return mean(Array.from({ length: samples }, (_, index) => this.playOut(rival, UNRACED + index, 1)));
  }

  /** The chance to win after a rival's moves and `depth` more turns, in one future. */
  private playOut({ moves }: Rival, future: number, depth: number): number {
    const { judge, futures } = this;
    const model = this.model.fork(this.root);
    const luck = futures[0]!.select(future);
    for (const move of moves) play(model, move, luck);
    judge.playCards(model, luck);
    for (let turn = 1; turn < depth && !model.isOver(); turn++) {
      model.copy(judge.rateTurn(model, GLANCE)[0]!.line.model);
      judge.finishTurn(model, futures[turn]!.select(future));
    }
    return judge.valueOfTurn(model, GLANCE);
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
  const blindness = BLINDNESS * chance * (1 - chance);
  return leader.standing - runner.standing >= HOPELESS * Math.sqrt(noise + blindness ** 2);
}

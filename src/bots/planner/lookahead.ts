// Weighs rival plans by playing each through the same sampled cards and the turns that follow.
import type { Model } from '../compact/model.js';
import { Kind } from '../compact/move.js';
import { Phase } from '../compact/numbers.js';
import { play } from '../compact/play.js';
import type { Candidate } from './candidates.js';
import { ROLLOUT_BREADTH, type Round } from './efforts.js';
import type { Evaluator } from './evaluator.js';
import { Futures, type Random, TURN_PRIMES } from './futures.js';
import { logOddsOf } from './log-odds.js';
import { Survival } from './tactics/survival.js';

const PRIOR_WEIGHT = 3;
/** The futures behind the chance to outlive the turn. */
const SURVIVAL_SAMPLES = 64;
/** A future that ends in this turn is replaced by one that is so many further on, up to so many times. */
const RETRY_STRIDE = 2003;
const RETRIES = 24;
/** A runner this many standard errors behind the leader drops out. */
const ELIMINATION_ERRORS = 1.8;
/** In log-odds: the error in a difference of the network's values, which no number of samples takes away. */
const NETWORK_ERROR = 0.06;

/** A candidate in a race. Its standing is a weighted mean of its prior and its results. */
export class Runner {
  readonly candidate: Candidate;
  /** The chance to outlive this turn. */
  readonly survival: number;
  /** The chance to win that it left in each future so far. */
  readonly results: number[] = [];
  /** Its standing before any result, and after each. */
  private readonly standings: number[];
  private total: number;
  private weight = PRIOR_WEIGHT;

  constructor(candidate: Candidate, survival: number) {
    this.candidate = candidate;
    this.survival = survival;
    this.total = Math.min(candidate.prior, survival) * PRIOR_WEIGHT;
    this.standings = [this.standing];
  }

  get standing(): number {
    return this.total / this.weight;
  }

  /** A deeper result leans less on the network, and counts for more. */
  record(result: number, depth: number): void {
    this.results.push(result);
    this.total += result * depth;
    this.weight += depth;
    this.standings.push(this.standing);
  }

  /** How far it stood behind another, in log-odds, after the last future that both met. */
  gapTo(other: Runner): number {
    const met = Math.min(this.results.length, other.results.length);
    return logOddsOf(other.standings[met]!) - logOddsOf(this.standings[met]!);
  }
}

export class Lookahead {
  readonly survival: Survival;
  private readonly evaluator: Evaluator;
  private readonly model: Model;
  /** By turn, this one first. */
  private readonly futures: Futures[];

  constructor(evaluator: Evaluator, like: Model, random: Random) {
    this.evaluator = evaluator;
    this.model = like.clone();
    this.futures = TURN_PRIMES.map((_, turn) => new Futures(turn).shuffle(random));
    this.survival = new Survival(like, random);
  }

  enter(candidate: Candidate): Runner {
    const { end, reveal } = candidate;
    const fatal = end.phase === Phase.Action ? [] : this.survival.fatalFutures(end, SURVIVAL_SAMPLES, reveal);
    return new Runner(candidate, 1 - fatal.length / SURVIVAL_SAMPLES);
  }

  /** Runs the rounds on a field that shrinks. Returns every runner, the winner first and the first out last. */
  race(entrants: readonly Runner[], rounds: readonly Round[]): Runner[] {
    let field = [...entrants];
    const out: Runner[] = [];
    const keep = (kept: Runner[]): void => {
      out.unshift(...field.filter((runner) => !kept.includes(runner)));
      field = kept;
    };
    for (const [index, { field: size, samples, depth }] of rounds.entries()) {
      if (index > 0) keep(field.slice(0, size));
      for (let count = 0; count < samples && field.length > 1; count++) {
        for (const runner of field) runner.record(this.playOut(runner, runner.results.length, depth), depth);
      }
      const [leader, ...rest] = field.sort(byStanding);
      keep([leader!, ...rest.filter((runner) => !isHopeless(runner, leader!))]);
    }
    return [...field, ...out];
  }

  /** The mean chance to win in some futures, from `first` on. */
  estimate(runner: Runner, first: number, samples: number, depth: number): number {
    return mean(Array.from({ length: samples }, (_, index) => this.playOut(runner, first + index, depth)));
  }

  /**
   * The chance to win after a runner's moves and `depth` more turns, in one future. A loss in this turn would be
   * most of the noise, so the future is one that the team outlives, weighted by the chance of that.
   */
  private playOut({ candidate, survival }: Runner, future: number, depth: number): number {
    const { evaluator, futures, model } = this;
    if (survival === 0) return 0;
    for (let retry = 0; retry === 0 || (retry < RETRIES && model.isOver() && !model.isWon()); retry++) {
      const chance = futures[0]!.select(future + retry * RETRY_STRIDE);
      model.copy(candidate.end);
      if (candidate.reveal !== Kind.Nothing) play(model, candidate.reveal, chance);
      evaluator.playCards(model, chance);
    }
    for (let turn = 1; turn < depth && !model.isOver(); turn++) {
      model.copy(evaluator.rateTurn(model, ROLLOUT_BREADTH)[0]!.line.model);
      evaluator.finishTurn(model, futures[turn]!.select(future));
    }
    return survival * evaluator.valueOfTurn(model, ROLLOUT_BREADTH);
  }
}

/** Of two that stand alike, as when both look lost, the one that is likelier to live comes first. */
function byStanding(a: Runner, b: Runner): number {
  return b.standing - a.standing || b.survival - a.survival;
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

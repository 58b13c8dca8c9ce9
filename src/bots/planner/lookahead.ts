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
import { ESTIMATE_STEPS } from './work.js';

/**
 * Each further turn of a rollout corrects the value before it, with more noise than the last. A mean correction is
 * shrunk as if so many futures had shown none: for each turn, the ratio of its noise to its signal.
 */
const SHRINKAGE = [2.5, 5, 12, 20];
/** The same for the first turn, when the priors say little. */
const WEAK_SHRINKAGE = 0.6;
/** The futures behind the chance to outlive the turn. */
const SURVIVAL_SAMPLES = 64;
/** A future that ends in this turn is replaced by one that is so many further on, up to so many times. */
const RETRY_STRIDE = 2003;
const RETRIES = 24;
/** A runner this many standard errors behind the leader drops out, once it has met so many futures. */
const ELIMINATION_ERRORS = 2.2;
const FEWEST_TO_JUDGE = 3;
/** In log-odds: the error in a difference of the network's values, which no number of samples takes away. */
const NETWORK_ERROR = 0.06;

/** A candidate in a race. Its standing is its prior, corrected by what each turn of its rollouts showed. */
export class Runner {
  readonly candidate: Candidate;
  /** The chance to outlive this turn. */
  readonly survival: number;
  /** The chance to win that it left at the end of each rollout so far. */
  readonly results: number[] = [];
  /** Its standing before any rollout, and after each. */
  private readonly standings: number[];
  /** For each turn: the sum of its corrections, and what that is divided by. */
  private readonly sums = SHRINKAGE.map(() => 0);
  private readonly weights: number[];

  constructor(candidate: Candidate, survival: number, trustsPrior: boolean) {
    this.candidate = candidate;
    this.survival = survival;
    this.standings = [Math.min(candidate.prior, survival)];
    this.weights = [trustsPrior ? SHRINKAGE[0]! : WEAK_SHRINKAGE, ...SHRINKAGE.slice(1)];
  }

  get standing(): number {
    return this.standings.at(-1)!;
  }

  /** Takes the chance to win after each turn of one rollout. */
  record(values: readonly number[]): void {
    const prior = this.standings[0]!;
    values.forEach((value, turn) => {
      this.sums[turn]! += value - (values[turn - 1] ?? prior);
      this.weights[turn]!++;
    });
    this.results.push(values.at(-1)!);
    const standing = this.sums.reduce((total, sum, turn) => total + sum / this.weights[turn]!, prior);
    this.standings.push(Math.min(1, Math.max(0, standing)));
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
    this.survival = new Survival(like, random, evaluator.work);
  }

  enter(candidate: Candidate, trustsPrior = true): Runner {
    const { end, reveal } = candidate;
    const fatal = end.phase === Phase.Action ? [] : this.survival.fatalFutures(end, SURVIVAL_SAMPLES, reveal);
    return new Runner(candidate, 1 - fatal.length / SURVIVAL_SAMPLES, trustsPrior);
  }

  /** Runs the rounds on a field that shrinks, while the work lasts. Returns every runner, the winner first and the first out last. */
  race(entrants: readonly Runner[], rounds: readonly Round[]): Runner[] {
    let field = [...entrants];
    const out: Runner[] = [];
    const keep = (kept: Runner[]): void => {
      out.unshift(...field.filter((runner) => !kept.includes(runner)));
      field = kept;
    };
    for (const [index, { field: size, samples, depth }] of rounds.entries()) {
      if (index > 0) keep(field.slice(0, size));
      for (let count = 0; count < samples && field.length > 1; count++) this.sample(field, depth);
      const [leader, ...rest] = field.sort(byStanding);
      keep([leader!, ...rest.filter((runner) => !isHopeless(runner, leader!))]);
    }
    return [...field, ...out];
  }

  /** The mean chance to win in some futures, from `first` on: fewer than `samples`, if the work runs out. */
  estimate(runner: Runner, first: number, samples: number, depth: number): number {
    return mean(this.results(runner, first, samples, depth));
  }

  /** The chance to win that each of those futures leaves. There is at least one. */
  results(runner: Runner, first: number, samples: number, depth: number): number[] {
    const work = this.evaluator.work.allow(ESTIMATE_STEPS, runner.candidate.end);
    const results = [];
    do results.push(this.playOut(runner, first + results.length, depth).at(-1)!);
    while (results.length < samples && !work.isSpent);
    return results;
  }

  /** Has each runner meet its next future. If the work runs out on the way, that future counts for none. */
  private sample(field: readonly Runner[], depth: number): void {
    const { work } = this.evaluator;
    const rollouts = field.map((runner) =>
      work.isSpent ? [] : this.playOut(runner, runner.results.length, depth),
    );
    if (!work.isSpent) field.forEach((runner, index) => runner.record(rollouts[index]!));
  }

  /**
   * The chance to win after each of `depth` more turns, in one future. A loss in the runner's own turn would be
   * most of the noise, so the future is one that the team outlives, weighted by the chance of that.
   */
  private playOut({ candidate, survival }: Runner, future: number, depth: number): number[] {
    const { evaluator, futures, model } = this;
    if (survival === 0) return [0];
    for (let retry = 0; retry === 0 || (retry < RETRIES && model.isOver() && !model.isWon()); retry++) {
      const chance = futures[0]!.select(future + retry * RETRY_STRIDE);
      model.copy(candidate.end);
      if (candidate.reveal !== Kind.Nothing) play(model, candidate.reveal, chance);
      evaluator.playCards(model, chance);
    }
    return Array.from({ length: depth }, (_, turn) => {
      if (turn > 0) evaluator.finishTurn(model, futures[turn]!.select(future));
      if (model.isOver()) return survival * Number(model.isWon());
      const { line, value } = evaluator.rateTurn(model, ROLLOUT_BREADTH)[0]!;
      model.copy(line.model);
      return survival * value;
    });
  }
}

/** Of two that stand alike, as when both look lost, the one that is likelier to live comes first. */
function byStanding(a: Runner, b: Runner): number {
  return b.standing - a.standing || b.survival - a.survival;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean results of two plans in the futures that both met, and the standard error of their difference. */
export function compareResults(
  first: readonly number[],
  second: readonly number[],
): { leading: number; trailing: number; error: number } {
  const gaps = second.slice(0, first.length).map((result, future) => first[future]! - result);
  const gap = mean(gaps);
  const noise = mean(gaps.map((each) => (each - gap) ** 2)) / Math.max(1, gaps.length - 1);
  const leading = mean(first.slice(0, gaps.length));
  const networkError = NETWORK_ERROR * leading * (1 - leading);
  return {
    leading,
    trailing: mean(second.slice(0, gaps.length)),
    error: Math.sqrt(noise + networkError ** 2),
  };
}

function isHopeless(runner: Runner, leader: Runner): boolean {
  if (runner.results.length < FEWEST_TO_JUDGE) return false;
  return (
    leader.standing - runner.standing >=
    ELIMINATION_ERRORS * compareResults(leader.results, runner.results).error
  );
}

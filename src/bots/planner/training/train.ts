// The course of training: self-play, with a few steps on recent lessons after each game.
// Nothing depends on how long the run will be, so a short run gives what a long one had at that point.
import { Evaluator, type Weights } from '../evaluator.js';
import { type Random, randomFrom } from '../futures.js';
import type { TrainedGame } from '../weights/index.js';
import { NetworkFitter, randomNetwork } from './fit-network.js';
import { FIRST_GUESS, fitScore } from './fit-score.js';
import { dealGame } from './games.js';
import { type Lesson, selfPlay, type Style } from './self-play.js';

/** The games between two reports. */
const ROUND = 1000;
/** The rounds after which the score is fitted again, besides every tenth, and the games that this takes. */
const SCORE_ROUNDS = [2, 5];
const SCORE_GAMES = 120;

/** The first learning rate for random weights, and for those that another game has trained. */
const RATE = 0.003;
const TUNING_RATE = 0.0012;

const BATCH = 128;
/** How many times a lesson is studied, on average. */
const REPLAYS = 3;
const KEPT_LESSONS = 200_000;

export interface Progress {
  readonly games: number;
  /** The share of the last round's games that self-play won. */
  readonly winRate: number;
  readonly weights: Weights;
}

/** Returns alone teach the broad values quickly. Siblings, which cost more, then teach the fine differences. */
function styleAt(games: number): Style {
  return {
    guide: 5 * Math.max(0, 1 - games / 1000) ** 2,
    siblings: games < 500 ? 0 : 3,
    lambda: games < 1000 ? 0.8 : 0.6,
  };
}

/** Studies the latest lessons. */
class Trainer {
  /** A running average of the weights, which is steadier than they are. It plays the games, and is the result. */
  readonly average: Float64Array;
  private readonly weights: Float64Array;
  private readonly fitter: NetworkFitter;
  private readonly random: Random;
  private readonly firstRate: number;
  private readonly lessons: Lesson[] = [];
  private received = 0;
  private steps = 0;

  constructor(weights: Float64Array, firstRate: number, random: Random) {
    this.random = random;
    this.firstRate = firstRate;
    this.weights = weights.slice();
    this.average = this.weights.slice();
    this.fitter = new NetworkFitter(this.weights);
  }

  study(lessons: readonly Lesson[]): void {
    for (const lesson of lessons) this.lessons[this.received++ % KEPT_LESSONS] = lesson;
    while ((this.steps + 1) * BATCH <= this.received * REPLAYS) this.step();
  }

  private step(): void {
    const { weights, average, received } = this;
    const recent = Math.min(this.lessons.length, 1000 + received / 4);
    const pick = (): Lesson =>
      this.lessons[(received - 1 - Math.floor(this.random() * recent)) % KEPT_LESSONS]!;
    this.fitter.step(Array.from({ length: BATCH }, pick), this.firstRate / Math.sqrt(1 + this.steps / 3000));
    const share = 1 / (1 + 0.03 * this.steps++);
    for (let at = 0; at < weights.length; at++) average[at]! += share * (weights[at]! - average[at]!);
  }
}

/**
 * Trains from random weights, or tunes the network of `start`, and reports after each round. The same arguments give
 * the same weights.
 */
export function* train(ruleset: TrainedGame, games: number, start?: Weights): Generator<Progress> {
  const random = randomFrom(1);
  const trainer = new Trainer(start?.network ?? randomNetwork(random), start ? TUNING_RATE : RATE, random);
  let weights: Weights = { score: start?.score ?? FIRST_GUESS, network: trainer.average };
  for (let round = 1, played = 0; played < games; round++) {
    const evaluator = new Evaluator(weights);
    const size = Math.min(ROUND, games - played);
    let wins = 0;
    for (let game = 0; game < size; game++) {
      const style = styleAt(start ? Infinity : played);
      const { lessons, won } = selfPlay(evaluator, dealGame(ruleset, random), style, random);
      played++;
      wins += Number(won);
      trainer.study(lessons);
      evaluator.network.reset();
    }
    if (!start && (SCORE_ROUNDS.includes(round) || round % 10 === 0)) {
      const deals = Array.from({ length: SCORE_GAMES }, () => dealGame(ruleset, random));
      weights = { ...weights, score: fitScore(evaluator, weights.score, deals, random) };
    }
    yield { games: played, winRate: wins / size, weights };
  }
}

// The course of training: self-play, with a few steps on recent lessons after each game.
// Nothing depends on how long the run will be, so a short run gives what a long one had at that point.
import { SeededChance } from '../../compact/chance.js';
import { Evaluator, type Weights } from '../evaluator.js';
import type { Random } from '../futures.js';
import type { TrainedGame } from '../weights/index.js';
import { type Checkpoint, openLessons, saveLessons, type TrainerState } from './checkpoint.js';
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
  /** All that `resume` needs. It shares arrays with the run, so store it before the next round. */
  checkpoint(): Checkpoint;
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
  private lessons: Lesson[] = [];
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

  save(): TrainerState {
    const { received, steps } = this;
    return { memory: this.memory(), lessons: saveLessons(this.lessons), received, steps };
  }

  restore({ memory, lessons, received, steps }: TrainerState): void {
    this.memory().forEach((values, index) => values.set(memory[index]!));
    for (const optimizer of this.fitter.optimizers) optimizer.resumeAt(steps);
    this.lessons = openLessons(lessons);
    this.received = received;
    this.steps = steps;
  }

  private memory(): Float64Array[] {
    return [this.weights, this.average, ...this.fitter.optimizers.flatMap((optimizer) => optimizer.memory())];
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
export function train(ruleset: TrainedGame, games: number, start?: Weights): Generator<Progress> {
  const generator = new SeededChance(1);
  const network = start?.network ?? randomNetwork(() => generator.next());
  const score = start?.score ?? FIRST_GUESS;
  return rounds(
    { ruleset, games: 0, isTuning: Boolean(start), random: generator.state, score },
    network,
    games,
  );
}

/** Goes on from a checkpoint, up to `games` in all, and gives the weights of a run that was never stopped. */
export function resume({ trainer, ...run }: Checkpoint, games: number): Generator<Progress> {
  return rounds(run, trainer.memory[0]!, games, trainer);
}

/** The result of a run at its checkpoint. */
export function weightsOf({ score, trainer }: Checkpoint): Weights {
  const [, average] = trainer.memory;
  return { score, network: average! };
}

function* rounds(
  run: Omit<Checkpoint, 'trainer'>,
  network: Float64Array,
  games: number,
  saved?: TrainerState,
): Generator<Progress> {
  const { ruleset, isTuning } = run;
  const generator = new SeededChance(run.random);
  const random = (): number => generator.next();
  const trainer = new Trainer(network, isTuning ? TUNING_RATE : RATE, random);
  if (saved) trainer.restore(saved);
  let weights: Weights = { score: run.score, network: trainer.average };
  for (let played = run.games; played < games;) {
    const evaluator = new Evaluator(weights);
    const size = Math.min(ROUND - (played % ROUND), games - played);
    let wins = 0;
    for (let game = 0; game < size; game++) {
      const style = styleAt(isTuning ? Infinity : played);
      const { lessons, won } = selfPlay(evaluator, dealGame(ruleset, random), style, random);
      played++;
      wins += Number(won);
      trainer.study(lessons);
      evaluator.network.reset();
    }
    const round = played / ROUND;
    if (SCORE_ROUNDS.includes(round) || round % 10 === 0) {
      const deals = Array.from({ length: SCORE_GAMES }, () => dealGame(ruleset, random));
      weights = { ...weights, score: fitScore(evaluator, weights.score, deals, random) };
    }
    const reached = { ...run, games: played, random: generator.state, score: weights.score };
    yield {
      games: played,
      winRate: wins / size,
      weights,
      checkpoint: () => ({ ...reached, trainer: trainer.save() }),
    };
  }
}

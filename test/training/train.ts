// The course of training: rounds of self-play, each game followed by a few steps on recent lessons.
import { Judge, type Weights } from '../../src/bots/planner/judge.js';
import { randomFrom } from '../../src/bots/planner/model/luck.js';
import type { RulesetId } from '../../src/index.js';
import { NetworkFitter, randomNetwork } from './fit-network.js';
import { FIRST_GUESS, fitScore } from './fit-score.js';
import { dealGame } from './games.js';
import { type Lesson, selfPlay, type Style } from './self-play.js';

const env = (name: string, value: number): number => Number(process.env[name] ?? value);
const ROUNDS = 40;
const BATCH = 32;
/** How many times a lesson is studied, on average, and how many of the latest are kept. */
const REPLAYS = env('REPLAYS', 3);
const KEPT_LESSONS = env('KEPT', 100_000);

export interface Progress {
  readonly round: number;
  readonly rounds: number;
  /** The share of this round's games that self-play won. */
  readonly winRate: number;
  readonly weights: Weights;
}

/** Returns alone teach the broad values quickly. Siblings, which cost more, then teach the fine differences. */
function styleAt(progress: number): Style {
  const guide = Math.max(0, 1 - progress / 0.05) ** 2 * 5;
  return {
    guide,
    siblings: progress < env('PLAIN', 0.25) ? 0 : env('SIBS', 3),
    lambda: progress < 0.1 ? 0.8 : env('LAMBDA', 0.6),
  };
}

function learningRateAt(progress: number): number {
  return env('RATE', 0.0015) * Math.min(1, 0.02 + (1 - progress) / 0.8);
}

/** Trains from random weights, and reports after each round. The same arguments give the same weights. */
export function* train(ruleset: RulesetId, games: number, rounds = ROUNDS): Generator<Progress> {
  const random = randomFrom(1);
  const network = randomNetwork(random);
  const fitter = new NetworkFitter(network);
  const lessons: Lesson[] = [];
  const perRound = Math.ceil(games / rounds);
  let score = FIRST_GUESS;
  let learned = 0;
  let owed = 0;
  for (let round = 0; round < rounds; round++) {
    const judge = new Judge({ score, network });
    let wins = 0;
    for (let game = 0; game < perRound; game++) {
      const progress = (round + game / perRound) / rounds;
      judge.network.reset();
      const played = selfPlay(judge, dealGame(ruleset, random), styleAt(progress), random);
      wins += Number(played.won);
      for (const lesson of played.lessons) lessons[learned++ % KEPT_LESSONS] = lesson;
      for (owed += played.lessons.length * REPLAYS; owed >= BATCH; owed -= BATCH) {
        const recent = Math.min(lessons.length, 1000 + learned / 4);
        const pick = (): Lesson =>
          lessons[(learned - 1 - Math.floor(random() * Math.min(recent, learned))) % KEPT_LESSONS]!;
        fitter.step(Array.from({ length: BATCH }, pick), learningRateAt(progress));
      }
    }
    if (round % 6 === 3) {
      judge.network.reset();
      const deals = Array.from({ length: Math.min(200, Math.ceil(perRound / 8)) }, () =>
        dealGame(ruleset, random),
      );
      score = fitScore(judge, score, deals, random);
    }
    yield { round: round + 1, rounds, winRate: wins / perRound, weights: { score, network } };
  }
}

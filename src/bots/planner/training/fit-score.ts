// Fits the quick score to the network, so that the search brings up the ends of turn that the network likes.
import type { Model } from '../../compact/model.js';
import { DeckOdds } from '../deck-odds.js';
import type { Evaluator } from '../evaluator.js';
import { Futures, type Random } from '../futures.js';
import { logOddsOf } from '../log-odds.js';
import { Scoring } from '../score/scoring.js';
import type { ScoreWeights } from '../score/weights.js';
import type { Breadth } from '../search/search.js';
import { Adam } from './adam.js';

/** Where training starts: round figures that play a passable game. */
// prettier-ignore
export const FIRST_GUESS: ScoreWeights = {
  short4: 0.03, short3: 0.1, short2: 0.25, short1: 0.45, short0: 0.7, cure: 0.8, haste: 2, stationTrip: 0.06,
  pair: 0.005, scarcity: 0.5, teammateCard: 0.1, meeting: 0.4, meetingFade: 0.3, waiting: 0.15,
  researcherCard: 0.3, researcherMeeting: 0.4,
  cube1: 0.03, cube2: 0.04, cube3: 0.08, hitNow1: 0.03, hitNow2: 0.05, hitNow3: 0.2,
  hitSoon1: 0.03, hitSoon2: 0.08, hitSoon3: 0.2, chain: 0.3, alarm: 3, supply: 6, 
  curedHarm: 1, strainHarm: 1.2, purpleHarm: 1,
  eradication: 0.3, lastCubes: 0.4, shield: 0.2,
  nextCover: 0.6, laterCover: 0.4, moverCover: 0.3, medicCover: 0.3, coverFade: 0.35,
  stationSpread: 0.5, nearStation: 0.02, card: 0.04, crowding: 0.02, quietNight: 0.25,
  airlift: 0.4, governmentGrant: 0.3, oneQuietNight: 0.4, resilientPopulation: 0.25, forecast: 0.3,
  borrowedTime: 0.3, remoteTreatment: 0.3,
};

const NAMES = Object.keys(FIRST_GUESS) as (keyof ScoreWeights)[];
const BREADTH: Breadth = { lines: 8, ends: 48, spots: 12, pruningMargin: 1 };
/** In log-odds. Ends that are worse than the best by much more than this hardly count. */
const TEMPERATURE = 0.12;
const NUDGE = 0.001;
/** Holds a weight near its first guess when the turns say little about it. */
const PULL = 0.02;

/** One turn's ends, and the network's preference for each as a probability. */
interface Choice {
  readonly ends: readonly Model[];
  readonly preference: readonly number[];
}

/** Takes one step for each game. The slopes are measured, by nudging each weight's logarithm in turn. */
export function fitScore(
  evaluator: Evaluator,
  from: ScoreWeights,
  games: readonly Model[],
  random: Random,
): ScoreWeights {
  const logs = Float64Array.from(NAMES, (name) => Math.log(from[name]));
  const adam = new Adam(logs);
  games.forEach((game, index) => {
    const choices = choicesIn(evaluator, game, random);
    const loss = lossOf(weightsOf(logs), choices);
    NAMES.forEach((name, at) => {
      const nudged = logs.map((log, other) => (other === at ? log + NUDGE : log));
      const pull = PULL * (logs[at]! - Math.log(FIRST_GUESS[name]));
      adam.gradient[at] = (lossOf(weightsOf(nudged), choices) - loss) / NUDGE + pull;
    });
    adam.step(0.06 * (1 - index / games.length));
  });
  return weightsOf(logs);
}

function weightsOf(logs: Float64Array): ScoreWeights {
  return { ...FIRST_GUESS, ...Object.fromEntries(NAMES.map((name, at) => [name, Math.exp(logs[at]!)])) };
}

function choicesIn(evaluator: Evaluator, start: Model, random: Random): Choice[] {
  const choices: Choice[] = [];
  for (let model = start; !model.isOver(); evaluator.finishTurn(model, new Futures().shuffle(random))) {
    const rated = evaluator.rateTurn(model, BREADTH);
    const ends = rated.map(({ line }) => line.model.clone());
    const isOpen = !ends[0]!.isWon() && rated[0]!.value > 0.02;
    if (isOpen) choices.push({ ends, preference: softmax(rated.map(({ value }) => logOddsOf(value))) });
    model = ends[0]!.clone();
    if (model.isOver()) break;
  }
  return choices;
}

function softmax(merits: readonly number[]): number[] {
  const best = Math.max(...merits);
  const shares = merits.map((merit) => Math.exp((merit - best) / TEMPERATURE));
  const total = shares.reduce((sum, share) => sum + share);
  return shares.map((share) => share / total);
}

/** The cross-entropy between the network's preference and the score's. */
function lossOf(weights: ScoreWeights, choices: readonly Choice[]): number {
  const scoring = new Scoring(weights, new DeckOdds());
  let loss = 0;
  for (const { ends, preference } of choices) {
    scoring.prepare(ends[0]!);
    softmax(ends.map((end) => scoring.score(end))).forEach(
      (share, at) => (loss -= preference[at]! * Math.log(share + 1e-4)),
    );
  }
  return loss;
}

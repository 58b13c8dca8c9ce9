// Ranks the ways to go on from one table, each up to the next card that is revealed.
import { hashOf } from '../compact/chance.js';
import { hashOfModel } from '../compact/hash.js';
import type { Model } from '../compact/model.js';
import type { Move } from '../compact/move.js';
import { Candidate, givenCandidates, isInTurn, restCandidates, turnCandidates } from './candidates.js';
import { turnsLeftIn } from './deck-odds.js';
import { type Budget, calibrated, scaled } from './efforts.js';
import type { Evaluator } from './evaluator.js';
import { pickField } from './field.js';
import { randomFrom } from './futures.js';
import { addLogOdds, logOddsOf } from './log-odds.js';
import { Lookahead, type Runner } from './lookahead.js';
import { isLostOnCount } from './tactics/count.js';
import { findWin } from './tactics/win.js';
import { evaluatorOf } from './weights/index.js';
import { SEARCH_STEPS } from './work.js';

/** The moves that are tried for a win in this turn. Only the richest turns of a variant or On the Brink have more. */
const WIN_TRIES = 200_000;
/** The ends of turn that are kept, raced or not. */
const KEPT_ENDS = 64;
/** How many times as many ends are raced in the last turn but one. */
const LAST_FIELD = 4;
/** The futures behind a chance to win. They come after any that a race uses, since its winner was lucky in those. */
const CHANCE_SAMPLES = 16;
const FIRST_UNUSED_FUTURE = 1000;

/** All the thinking about one table. It depends on nothing but the constructor's arguments. */
export class Ranking {
  /** The best first. */
  readonly candidates: readonly Candidate[];
  private readonly root: Model;
  private readonly budget: Budget;
  private readonly evaluator: Evaluator;
  private readonly lookahead: Lookahead;
  private readonly runners = new Map<Candidate, Runner>();
  private readonly estimates = new Map<Candidate, number>();

  /** The game must not be over. With `given`, the choice is among those moves alone. */
  constructor(root: Model, budget: Budget, seed: string, given?: readonly Move[]) {
    this.root = root;
    this.budget = budget;
    this.evaluator = evaluatorOf(root.game);
    this.lookahead = new Lookahead(this.evaluator, root, randomFrom(hashOf(`${seed} ${hashOfModel(root)}`)));
    this.evaluator.network.reset();
    const win = !given && root.decks.forecast === 0 && findWin(root, WIN_TRIES);
    this.candidates = win ? [new Candidate(root, win, 1)] : this.rank(this.listCandidates(given));
  }

  /** The chance to win with a candidate, which takes samples of its own. None is above the best one's. */
  winChance(candidate = this.candidates[0]!): number {
    const best = this.candidates[0]!;
    const gap = candidate === best ? 0 : this.gapOf(candidate, best);
    return this.estimate(candidate) === 0
      ? 0
      : calibrated(addLogOdds(this.estimate(best), -gap), this.root, this.budget);
  }

  private listCandidates(given: readonly Move[] | undefined): Candidate[] {
    const { evaluator, root, budget } = this;
    const { survival } = this.lookahead;
    evaluator.work.allow(SEARCH_STEPS, root);
    if (given) return givenCandidates(evaluator, root, given, budget.cardRace[0]!.field, survival);
    if (isInTurn(root)) return turnCandidates(evaluator, root, budget.breadth, KEPT_ENDS, survival);
    return restCandidates(evaluator, root, survival);
  }

  private rank(candidates: readonly Candidate[]): readonly Candidate[] {
    const { root, budget } = this;
    if (candidates.length === 1 || isLostOnCount(root)) return candidates;
    const rounds = isInTurn(root) ? budget.turnRace : budget.cardRace;
    // Only a rollout can tell whether the very last turn wins.
    const isLastButOne = isInTurn(root) && turnsLeftIn(root) === 1;
    const rescues = candidates.filter(({ isRescue }) => isRescue);
    const trustsPriors = isInTurn(root) && !isLastButOne && rescues.length === 0;
    const size = rounds[0]!.field;
    const picked = isLastButOne ? candidates.slice(0, LAST_FIELD * size) : pickField(candidates, size);
    const field = [...new Set([...picked, ...rescues])];
    const entrants = field.map((candidate) => this.runnerOf(candidate, trustsPriors));
    const isInDanger = isLastButOne || rescues.length > 0 || entrants.some(({ survival }) => survival < 1);
    if (budget.racesOnlyInDanger && !isInDanger) return candidates;
    // The network may be wrong about a game that could end now, so such a race is never cut short.
    const chance = calibrated(candidates[0]!.prior, root, budget);
    const stakes = isInDanger ? Math.min(0.95, Math.max(0.05, chance)) : chance;
    this.evaluator.work.allow(budget.raceSteps, root);
    const raced = this.lookahead
      .race(entrants, scaled(rounds, root, stakes))
      .map(({ candidate }) => candidate);
    return [...raced, ...candidates.filter((candidate) => !raced.includes(candidate))];
  }

  private runnerOf(candidate: Candidate, trustsPrior = true): Runner {
    if (!this.runners.has(candidate))
      this.runners.set(candidate, this.lookahead.enter(candidate, trustsPrior));
    return this.runners.get(candidate)!;
  }

  private estimate(candidate: Candidate): number {
    if (!this.estimates.has(candidate)) {
      this.evaluator.network.reset();
      const isLost = isLostOnCount(candidate.end);
      const runner = this.runnerOf(candidate);
      this.estimates.set(
        candidate,
        isLost ? 0 : this.lookahead.estimate(runner, FIRST_UNUSED_FUTURE, CHANCE_SAMPLES, 1),
      );
    }
    return this.estimates.get(candidate)!;
  }

  /** How far a candidate is behind the best, in log-odds: the mean of what the race and the new samples say. */
  private gapOf(candidate: Candidate, best: Candidate): number {
    const sampled = logOddsOf(this.estimate(best)) - logOddsOf(this.estimate(candidate));
    const raced = this.runnerOf(candidate).gapTo(this.runnerOf(best));
    return Math.max(0, (sampled + raced) / 2, raced / 4);
  }
}

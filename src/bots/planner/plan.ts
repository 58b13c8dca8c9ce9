// Makes the plan for one table: the actions up to the next card that is revealed.
import type { AnyAction } from '../../model/wide.js';
import { alternatives } from './between-turns.js';
import type { Budget } from './efforts.js';
import type { Evaluator } from './evaluator.js';
import { Lookahead, type Candidate } from './lookahead.js';
import { playerDeckSize } from '../compact/decks.js';
import { hashOf, randomFrom } from './futures.js';
import type { Model } from '../compact/model.js';
import { Kind, kindOf, type Move, secondOf } from '../compact/move.js';
import { Phase } from '../compact/numbers.js';
import { act } from '../compact/play.js';
import { actionOf, firstStep } from '../compact/write.js';

/** An action, and the fingerprint of the model that it is meant for. */
export interface Step {
  readonly fingerprint: string;
  readonly action: AnyAction;
}

export interface Plan {
  readonly steps: readonly Step[];
  /** Works out the chance to win, which takes samples of its own. */
  winChance(): number;
}

/** The futures behind a chance to win. */
const CHANCE_SAMPLES = 16;
/** An end whose odds of winning are below this share of the best one's is not raced. */
const LEAST_ODDS_RATIO = 0.55;
/** The rollout policy's prior, so that a tie does not overturn it. */
const HEAD_START = 0.002;

/** The plan depends on nothing but these arguments. The game must not be over. */
export function makePlan(evaluator: Evaluator, root: Model, budget: Budget, seed: string): Plan {
  const lookahead = new Lookahead(evaluator, root, randomFrom(hashOf(`${seed} ${root.fingerprint()}`)));
  evaluator.network.reset();
  const winner =
    root.phase <= Phase.Draw && root.decks.forecast === 0
      ? lookahead.race(turnCandidates(evaluator, root, budget), budget.turnRace)
      : lookahead.race(cardCandidates(evaluator, root), budget.cardRace);
  let chance: number | undefined;
  const estimate = (): number => {
    evaluator.network.reset();
    const logOddsBonus = budget.logOddsBonus * Math.sqrt(playerDeckSize(root.decks) >> 1);
    return addLogOdds(lookahead.estimate(winner, CHANCE_SAMPLES), logOddsBonus);
  };
  return { steps: stepsOf(root, winner.moves), winChance: () => (chance ??= estimate()) };
}

function turnCandidates(evaluator: Evaluator, root: Model, budget: Budget): Candidate[] {
  const rated = evaluator.rateTurn(root, budget.breadth);
  const best = rated[0]!.value;
  const close = rated.filter(({ value }) => value * (1 - best) >= LEAST_ODDS_RATIO * best * (1 - value));
  return close.slice(0, budget.turnRace[0]?.field ?? 1).map(({ line, value }) => {
    const ending = line.model.phase === Phase.Action ? [Kind.Pass, Kind.Continue] : [Kind.Continue];
    return { moves: [...line.moves(), ...(line.model.isOver() ? [] : ending)], prior: value };
  });
}

function cardCandidates(evaluator: Evaluator, root: Model): Candidate[] {
  return alternatives(root, evaluator.scoring).map((move, index) => ({
    moves: [move],
    prior: index === 0 ? HEAD_START : 0,
  }));
}

/** Adds to a chance's log-odds. */
function addLogOdds(chance: number, logOddsBonus: number): number {
  const raised = chance * Math.exp(logOddsBonus);
  return Math.min(1, raised / (raised + 1 - chance));
}

function stepsOf(root: Model, moves: readonly Move[]): Step[] {
  const model = root.clone();
  const steps: Step[] = [];
  const queue = [...moves];
  for (let move = queue.shift(); move !== undefined; move = queue.shift()) {
    const step = firstStep(model, move);
    if (kindOf(move) === Kind.Walk && secondOf(step) !== secondOf(move)) queue.unshift(move);
    steps.push({ fingerprint: model.fingerprint(), action: actionOf(model, step) });
    // Only a plan's last move can reveal a card.
    if (queue.length > 0) act(model, step);
  }
  return steps;
}

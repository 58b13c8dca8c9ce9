// Makes the plan for one table: the actions up to the next card that is revealed.
import type { AnyAction } from '../../model/wide.js';
import { alternatives } from './cards.js';
import type { Budget } from './efforts.js';
import type { Judge } from './judge.js';
import { mean, race, type Rival, type Runner, sample } from './lookahead.js';
import { Futures, hashOf, randomFrom } from './model/luck.js';
import type { Model } from './model/model.js';
import { Kind, kindOf, type Move, secondOf } from './model/move.js';
import { Phase } from './model/numbers.js';
import { act } from './model/play.js';
import { actionOf, firstStep } from './model/write.js';

/** An action, and the fingerprint of the model that it is meant for. */
export interface Step {
  readonly fingerprint: string;
  readonly action: AnyAction;
}

export interface Plan {
  readonly steps: readonly Step[];
  /** Works out the chance to win, which may take samples that the choice did not need. */
  winChance(): number;
}

/** The fewest futures behind a chance to win. */
const CHANCE_SAMPLES = 32;
/** An end whose odds of winning are below this share of the best one's is not raced. */
const OUTCLASSED = 0.6;

/** The plan depends on nothing but these arguments. The game must not be over. */
export function makePlan(judge: Judge, root: Model, budget: Budget, seed: string): Plan {
  const futures = new Futures().shuffle(randomFrom(hashOf(`${seed} ${root.fingerprint()}`)));
  judge.network.reset();
  const isTurn = root.phase <= Phase.Draw && root.decks.forecast === 0;
  const rivals = isTurn ? turnRivals(judge, root, budget) : cardRivals(judge, root);
  const winner = race(judge, root, rivals, budget.rounds, futures);
  return { steps: stepsOf(root, winner.moves), winChance: () => chanceOf(judge, root, winner, futures) };
}

function turnRivals(judge: Judge, root: Model, budget: Budget): Rival[] {
  const rated = judge.rateTurn(root, budget.breadth);
  const best = rated[0]!.value;
  const close = rated.filter(({ value }) => value * (1 - best) >= OUTCLASSED * best * (1 - value));
  return close.slice(0, best === 0 ? 1 : budget.rivals).map(({ line, value }) => {
    const ending = line.model.phase === Phase.Action ? [Kind.Pass, Kind.Continue] : [Kind.Continue];
    return { moves: [...line.moves(), ...(line.model.isOver() ? [] : ending)], prior: value };
  });
}

/** The habit starts a little ahead, so that noise alone does not overturn it. */
function cardRivals(judge: Judge, root: Model): Rival[] {
  return alternatives(root, judge.scoring).map((move, index) => ({
    moves: [move],
    prior: index === 0 ? 0.001 : 0,
  }));
}

function chanceOf(judge: Judge, root: Model, winner: Runner, futures: Futures): number {
  judge.network.reset();
  sample(judge, root, [winner], CHANCE_SAMPLES - winner.results.length, futures);
  return mean(winner.results);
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

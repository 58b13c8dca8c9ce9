// The planner as a hint button.
import type { RatedPlan } from '../../model/advice.js';
import type { GameId } from '../../model/games.js';
import type { Table } from '../../model/state.js';
import type { AnyTable } from '../../model/wide.js';
import { misfitOf } from '../compact/fit.js';
import { hashOfModel } from '../compact/hash.js';
import type { Model } from '../compact/model.js';
import { eventOf, Kind, movesPawn } from '../compact/move.js';
import { EventCard } from '../compact/numbers.js';
import { type Candidate, isInTurn } from './candidates.js';
import { BUDGETS, calibrated, ROLLOUT_BREADTH } from './efforts.js';
import { readRatedTable } from './fallback.js';
import { Futures, randomFrom } from './futures.js';
import { type AdviceOptions, readAdviceOptions } from './options.js';
import { Ranking } from './plan.js';
import { reasonsFor } from './reasons.js';
import { actionsOf, stepsOf } from './steps.js';
import { isLostOnCount } from './tactics/count.js';
import { findWin } from './tactics/win.js';
import { evaluatorOf } from './weights/index.js';
import { ESTIMATE_STEPS } from './work.js';

/** Among how many of the best ends a plan that does something else is sought. */
const SHORTLIST = 16;
/** The futures behind `winChance`, when cards come before the next action. */
const QUICK_SAMPLES = 8;
/** The moves that it tries for a win in this turn. */
const QUICK_TRIES = 20_000;

/**
 * Whether the planner can search and rate a table's game: the base game, Hot Zone and On the Brink, and nearly all of
 * their variants. The answer never changes in the course of a game.
 */
export function canAdvise(table: Table<GameId>): boolean {
  return misfitOf(table as AnyTable) === undefined;
}

/**
 * The best few ways to go on, the best first: it is what `plannerBot` with the same seed and effort would play.
 * There is just one if it wins or if nothing else is worth a thought, and none when the game is over.
 * @throws {@link pandemic-rules!InvalidInputError} unless {@link canAdvise}.
 */
export function bestPlans<R extends GameId>(table: Table<R>, options?: AdviceOptions): RatedPlan<R>[];
export function bestPlans(table: AnyTable, options: AdviceOptions = {}): RatedPlan<GameId>[] {
  const root = readRatedTable(table);
  const { budget, top, seed } = readAdviceOptions(options);
  if (root.isOver()) return [];
  const ranking = new Ranking(root, budget, seed);
  return different(ranking.candidates, top)
    .map((candidate) => ratedPlan(root, candidate, ranking.winChance(candidate)))
    .sort((a, b) => b.winChance - a.winChance);
}

/**
 * The chance, from 0 to 1, that the planner at its default effort wins from a table. It plays no rival plans on
 * through later turns, so it is quick. A win in this turn gives 1, and a game lost on the count of cards or turns 0.
 * @throws {@link pandemic-rules!InvalidInputError} unless {@link canAdvise}.
 */
export function winChance(table: Table<GameId>): number {
  const root = readRatedTable(table as AnyTable);
  if (isLostOnCount(root)) return 0;
  if (root.isWon() || findWin(root, QUICK_TRIES)) return 1;
  const evaluator = evaluatorOf(root.game);
  const futures = new Futures().shuffle(randomFrom(1));
  const samples = isInTurn(root) ? 1 : QUICK_SAMPLES;
  let total = 0;
  evaluator.network.reset();
  for (let future = 0; future < samples; future++) {
    const model = root.clone();
    evaluator.work.allow(ESTIMATE_STEPS, root);
    if (!isInTurn(root)) evaluator.playCards(model, futures.select(future));
    total += evaluator.valueOfTurn(model, ROLLOUT_BREADTH);
  }
  return calibrated(total / samples, root, BUDGETS.medium);
}

export function ratedPlan(root: Model, { moves, end, reveal }: Candidate, chance: number): RatedPlan<GameId> {
  const steps = stepsOf(root, moves);
  // Between turns, the answer is one action, and the next decision is another question.
  const plan = actionsOf(isInTurn(root) ? steps : steps.slice(0, 1));
  return { plan, winChance: chance, reasons: reasonsFor(root, end, reveal === Kind.Forecast) };
}

/** The first of the ranking, then those that do something else than end in another city, then the rest. */
function different(candidates: readonly Candidate[], count: number): Candidate[] {
  const isFirst =
    (keyOf: (candidate: Candidate) => unknown) =>
    (candidate: Candidate, index: number, all: readonly Candidate[]) =>
      all.findIndex((other) => keyOf(other) === keyOf(candidate)) === index;
  const deeds = ({ moves }: Candidate): string =>
    moves
      .filter((move) => move !== Kind.Pass && (!movesPawn(move) || eventOf(move) === EventCard.Airlift))
      .sort()
      .join();
  const distinct = candidates.filter(
    isFirst(({ end, reveal, moves }) =>
      reveal === Kind.Nothing && !end.isOver() ? moves[0] : hashOfModel(end) + reveal,
    ),
  );
  return [...new Set([...distinct.slice(0, SHORTLIST).filter(isFirst(deeds)), ...distinct])].slice(0, count);
}

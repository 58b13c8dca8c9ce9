// The planner's method for the games that the compact model plays.
import type { AnyTable } from '../../model/wide.js';
import { hashOf } from '../compact/chance.js';
import { waitsFor } from '../compact/facts.js';
import { hashOfModel, isSamePosition } from '../compact/hash.js';
import { eventOf, Kind, movesPawn } from '../compact/move.js';
import { EventCard } from '../compact/numbers.js';
import { readTable } from '../compact/read.js';
import { Candidate, isInTurn, movesOutOfTurn } from './candidates.js';
import { BUDGETS, calibrated, ROLLOUT_BREADTH, type Budget } from './efforts.js';
import { Futures, randomFrom } from './futures.js';
import { Lookahead } from './lookahead.js';
import type { Method, Thought, Weighing } from './method.js';
import { different, firstOfEach, planOf } from './plans.js';
import type { PlayedTurn } from './played-turns.js';
import { Ranking } from './ranking.js';
import { reasonsFor } from './reasons.js';
import { actionsOf } from './steps.js';
import { isLostOnCount } from './tactics/count.js';
import { findWin } from './tactics/win.js';
import { evaluatorOf } from './weights/index.js';
import { ESTIMATE_STEPS } from './work.js';

/** The futures behind a quick estimate, when cards come before the next action. */
const QUICK_SAMPLES = 8;
/** The moves that it tries for a win in this turn. */
const QUICK_TRIES = 20_000;
/** The futures that both ways to play a reviewed turn meet, and the turns that are played in each. */
const REVIEW_SAMPLES = 24;
const REVIEW_DEPTH = 2;

export const ON_MODEL: Method = { think, estimate, weigh };

function think(table: AnyTable, budget: Budget, seed: string, seat?: number): Thought | undefined {
  const root = readTable(table, seat !== undefined);
  const given = seat === undefined || waitsFor(root) === seat ? undefined : movesOutOfTurn(root, seat);
  if (given?.length === 0) return undefined;
  const ranking = new Ranking(root, budget, seed, given);
  return {
    actions: actionsOf(root, ranking.candidates[0]!.moves),
    winChance: () => ranking.winChance(),
    plans: (count) =>
      different(firstOfEach(ranking.candidates, resultOf), count, deedsOf).map((candidate) => ({
        plan: planOf(table, actionsOf(root, candidate.moves)),
        winChance: ranking.winChance(candidate),
        reasons: reasonsFor(table, root, candidate.end, candidate.reveal === Kind.Forecast),
      })),
  };
}

function resultOf({ end, reveal, moves }: Candidate): number | undefined {
  return reveal === Kind.Nothing && !end.isOver() ? moves[0] : hashOfModel(end) + reveal;
}

function deedsOf({ moves }: Candidate): string {
  return moves
    .filter((move) => move !== Kind.Pass && (!movesPawn(move) || eventOf(move) === EventCard.Airlift))
    .sort()
    .join();
}

function estimate(table: AnyTable): number {
  const root = readTable(table);
  if (isLostOnCount(root)) return 0;
  if (findWin(root, QUICK_TRIES)) return 1;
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

function weigh(
  { index, before, actions, after }: PlayedTurn,
  budget: Budget,
  seed: string,
): Weighing | undefined {
  const root = readTable(before);
  const played = new Candidate(readTable(after), [Kind.Continue], 0);
  const best = new Ranking(root, budget, seed).candidates[0]!;
  if (isSamePosition(best.end, played.end)) return undefined;
  const lookahead = new Lookahead(
    evaluatorOf(root.game),
    root,
    randomFrom(hashOf(`${seed} review ${index}`)),
  );
  const weighed = (candidate: Candidate, playsForecast: boolean): Weighing['played'] => ({
    results: lookahead.results(lookahead.enter(candidate), 0, REVIEW_SAMPLES, REVIEW_DEPTH),
    reasons: reasonsFor(before, root, candidate.end, playsForecast),
  });
  return {
    best: {
      plan: planOf(before, actionsOf(root, best.moves)),
      ...weighed(best, best.reveal === Kind.Forecast),
    },
    played: weighed(
      played,
      actions.some(({ type }) => type === 'forecast'),
    ),
    calibrated: (value) => calibrated(value, root, budget),
  };
}

import type { GameRecord } from '../../history/record.js';
import type { FollowedGame, ReviewedTurn } from '../../model/advice.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { hashOf } from '../compact/chance.js';
import { isSamePosition } from '../compact/hash.js';
import { Kind } from '../compact/move.js';
import { readTable } from '../compact/read.js';
import { ratedPlan } from './advice.js';
import { Candidate } from './candidates.js';
import { type Budget, calibrated } from './efforts.js';
import { randomFrom } from './futures.js';
import { compareResults, Lookahead } from './lookahead.js';
import { type AdviceOptions, readAdviceOptions } from './options.js';
import { Ranking } from './plan.js';
import { type PlayedTurn, playedTurns } from './played-turns.js';
import { reasonsFor } from './reasons.js';
import { evaluatorOf } from './weights/index.js';

/** The futures that both ways to play a turn meet, and the turns that are played in each. */
const SAMPLES = 24;
const DEPTH = 2;
/** A turn is listed if it cost this many standard errors, and enough to show in whole percentages. */
const SIGNIFICANT_ERRORS = 2;
const LEAST_COST = 0.01;

/**
 * The turns of a record or a journal that gave up the most chance to win, the costliest first. Each is weighed against
 * the planner's own turn on the same sampled cards, so what was really drawn plays no part, and one whose cost is
 * within the noise of those samples is left out. It thinks about as long as the planner would to play the game.
 * A game need not be finished.
 * @throws {@link pandemic-rules!InvalidInputError} for a record that `replay` refuses, and unless {@link canAdvise}.
 */
export function reviewGame<R extends GameId = 'base'>(
  game: GameRecord<R> | FollowedGame<R>,
  options?: AdviceOptions,
): ReviewedTurn<NoInfer<R>>[];
export function reviewGame(
  game: GameRecord<RulesetId> | FollowedGame<RulesetId>,
  options: AdviceOptions = {},
): ReviewedTurn<GameId>[] {
  const { budget, top, seed } = readAdviceOptions(options);
  const reviewed = playedTurns(game).flatMap((turn) => reviewTurn(turn, budget, seed) ?? []);
  return reviewed.sort((a, b) => b.cost - a.cost).slice(0, top);
}

function reviewTurn(
  { index, before, actions, after }: PlayedTurn,
  budget: Budget,
  seed: string,
): ReviewedTurn<GameId> | undefined {
  if (after.outcome) return undefined;
  const root = readTable(before);
  const played = new Candidate(readTable(after), [Kind.Continue], 0);
  const best = new Ranking(root, budget, seed).candidates[0]!;
  if (isSamePosition(best.end, played.end)) return undefined;
  const lookahead = new Lookahead(
    evaluatorOf(root.game),
    root,
    randomFrom(hashOf(`${seed} review ${index}`)),
  );
  const [ofBest, ofPlayed] = [best, played].map((each) =>
    lookahead.results(lookahead.enter(each), 0, SAMPLES, DEPTH),
  );
  const { leading, trailing, error } = compareResults(ofBest!, ofPlayed!);
  const [bestChance, playedChance] = [calibrated(leading, root, budget), calibrated(trailing, root, budget)];
  if (leading - trailing <= SIGNIFICANT_ERRORS * error || bestChance - playedChance < LEAST_COST)
    return undefined;
  const reasons = reasonsFor(
    root,
    played.end,
    actions.some(({ type }) => type === 'forecast'),
  );
  return {
    turn: before.turn.number,
    player: before.turn.player,
    index,
    played: { plan: JSON.parse(JSON.stringify(actions)), winChance: playedChance, reasons },
    best: ratedPlan(root, best, bestChance),
    cost: bestChance - playedChance,
  };
}

import type { GameRecord } from '../../history/record.js';
import type { FollowedGame, ReviewedTurn } from '../../model/advice.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { Budget } from './efforts.js';
import { compareResults } from './lookahead.js';
import { methodFor } from './method.js';
import { readAdviceOptions, type AdviceOptions } from './options.js';
import { copyOf } from './plans.js';
import { playedTurns, type PlayedTurn } from './played-turns.js';

/** A turn is listed if it cost this many standard errors, and enough to show in whole percentages. */
const SIGNIFICANT_ERRORS = 2;
const LEAST_COST = 0.01;

/**
 * The turns of a record or a journal that gave up the most chance to win, the costliest first. Each is weighed against
 * the planner's own turn on the same sampled cards, so what was really drawn plays no part, and one whose cost is
 * within the noise of those samples is left out. It thinks about as long as the planner would to play the game.
 * A game need not be finished.
 * @throws {@link pandemic-rules!InvalidInputError} for a record that `replay` refuses.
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

function reviewTurn(turn: PlayedTurn, budget: Budget, seed: string): ReviewedTurn<GameId> | undefined {
  const { index, before, actions, after } = turn;
  const weighing = after.outcome ? undefined : methodFor(before).weigh(turn, budget, seed);
  if (!weighing) return undefined;
  const { best, played, calibrated } = weighing;
  const { leading, trailing, error } = compareResults(best.results, played.results);
  const [bestChance, playedChance] = [calibrated(leading), calibrated(trailing)];
  if (leading - trailing <= SIGNIFICANT_ERRORS * error || bestChance - playedChance < LEAST_COST)
    return undefined;
  return {
    turn: before.turn.number,
    player: before.turn.player,
    index,
    played: { plan: actions.map(copyOf), winChance: playedChance, reasons: played.reasons },
    best: { plan: best.plan, winChance: bestChance, reasons: best.reasons },
    cost: bestChance - playedChance,
  };
}

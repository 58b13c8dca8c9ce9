import { apply } from '../../engine/apply.js';
import { type GameRecord, replay } from '../../history/record.js';
import type { ReviewedTurn } from '../../model/advice.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyAction, AnyState } from '../../model/wide.js';
import { hashOf } from '../compact/chance.js';
import { isSamePosition } from '../compact/hash.js';
import { Kind } from '../compact/move.js';
import { readTable } from '../compact/read.js';
import { ratedPlan } from './advice.js';
import { Candidate, isInTurn } from './candidates.js';
import { type Budget, calibrated } from './efforts.js';
import { randomFrom } from './futures.js';
import { Lookahead } from './lookahead.js';
import { type AdviceOptions, readAdviceOptions } from './options.js';
import { Ranking } from './plan.js';
import { reasonsFor } from './reasons.js';
import { evaluatorOf } from './weights/index.js';

/** The futures that both ways to play a turn meet, and the turns that are played in each. */
const SAMPLES = 24;
const DEPTH = 2;

/** A turn's actions up to its draw, with the states before and after them. */
interface PlayedTurn {
  readonly index: number;
  readonly before: AnyState;
  readonly actions: readonly AnyAction[];
  readonly after: AnyState;
}

/**
 * The turns of a game that gave up the most chance to win, the costliest first. Each is weighed against the
 * planner's own turn on the same sampled cards, so what was really drawn plays no part. It thinks about as long
 * as the planner would to play the game. A game need not be finished.
 * @throws {@link pandemic-rules!InvalidInputError} for a record that `replay` refuses.
 */
export function reviewGame<R extends GameId = 'base'>(
  record: GameRecord<R>,
  options?: AdviceOptions,
): ReviewedTurn<NoInfer<R>>[];
export function reviewGame(
  record: GameRecord<RulesetId>,
  options: AdviceOptions = {},
): ReviewedTurn<GameId>[] {
  const { budget, top, seed } = readAdviceOptions(options);
  const reviewed = turnsOf(record).flatMap((turn) => reviewTurn(turn, budget, seed) ?? []);
  return reviewed.sort((a, b) => b.cost - a.cost).slice(0, top);
}

function turnsOf(record: GameRecord<RulesetId>): PlayedTurn[] {
  // This refuses a bad record, and names the place.
  replay(record);
  const turns: PlayedTurn[] = [];
  let state = replay({ ...record, actions: [] });
  let start: { index: number; before: AnyState } | undefined;
  record.actions.forEach((action, index) => {
    if (!start && isInTurn(readTable(state))) start = { index, before: state };
    const next = apply(state, action);
    const draws = action.type === 'continue';
    if (start && (draws || next.outcome)) {
      const actions = record.actions.slice(start.index, draws ? index : index + 1);
      if (actions.length > 0) turns.push({ ...start, actions, after: draws ? state : next });
      start = undefined;
    }
    state = next;
  });
  return turns;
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
  const chanceOf = (candidate: Candidate): number =>
    calibrated(lookahead.estimate(lookahead.enter(candidate), 0, SAMPLES, DEPTH), root, budget);
  const [bestChance, playedChance] = [chanceOf(best), chanceOf(played)];
  if (bestChance <= playedChance) return undefined;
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

import { InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { Bot } from '../bot.js';
import {
  needBotMaker,
  rate,
  readEvaluationOptions,
  type EvaluationOptions,
  type PositionEvaluationOptions,
} from './evaluate.js';
import { conclude, type AnyEvaluation, type Evaluation, type Tally } from './evaluation.js';
import { needSameOptions, readTally } from './read-evaluation.js';
import type { FromPosition } from './start.js';
import { pairedInterval, signTest, type Interval } from './statistics.js';

/** How two bots did on the same deals. It is plain JSON, and the same on every machine. */
export interface Comparison<R extends GameId = 'base', Options = Evaluation<R>['options']> {
  /** The first bot's results. */
  readonly a: Evaluation<R, Options>;
  /** The second bot's results. */
  readonly b: Evaluation<R, Options>;
  /** The deals that A won and B lost. */
  readonly onlyA: number;
  /** The deals that B won and A lost. */
  readonly onlyB: number;
  /** A's win rate less B's. */
  readonly difference: number;
  /** The 95% interval of the difference, paired by seed (Bonett and Price's). */
  readonly interval: Interval;
  /** How often two equally strong bots would differ this much, either way (McNemar's exact test). */
  readonly pValue: number;
}

/**
 * Lets two bots play the same deals, as {@link evaluate} would. Pairing by seed takes out the luck that both
 * share, so a difference shows in fewer games than with two separate intervals.
 * @throws {@link IllegalBotActionError} with the seed and the record so far.
 */
export function compare<R extends GameId = 'base'>(
  makeA: (seed: number) => Bot<NoInfer<R>>,
  makeB: (seed: number) => Bot<NoInfer<R>>,
  options: EvaluationOptions<R>,
): Comparison<NoInfer<R>>;
/** The same from a position. */
export function compare<R extends GameId = 'base'>(
  makeA: (seed: number) => Bot<NoInfer<R>>,
  makeB: (seed: number) => Bot<NoInfer<R>>,
  options: PositionEvaluationOptions<R>,
): Comparison<NoInfer<R>, FromPosition<NoInfer<R>>>;
export function compare(
  makeA: (seed: number) => Bot<RulesetId>,
  makeB: (seed: number) => Bot<RulesetId>,
  options: unknown,
): Comparison<RulesetId, object> {
  needBotMaker('makeA', makeA);
  needBotMaker('makeB', makeB);
  const match = readEvaluationOptions(options);
  const detailed = { ...match, bySeed: true };
  return pair(rate(makeA, detailed), rate(makeB, detailed), match.bySeed);
}

/**
 * What {@link compare} gives, from two evaluations that were made apart with `bySeed: true`. They may come from
 * JSON: they are checked.
 * @throws {@link pandemic-rules!InvalidInputError} unless both have the same options and seeds.
 */
export function compareEvaluations<R extends GameId, Options = Evaluation<R>['options']>(
  a: Evaluation<R, Options>,
  b: Evaluation<R, Options>,
): Comparison<R, Options>;
export function compareEvaluations(
  first: AnyEvaluation,
  second: AnyEvaluation,
): Comparison<RulesetId, object> {
  const [a, b] = [readDetailed(first, 'a'), readDetailed(second, 'b')];
  needSameOptions(a, 'a', b, 'b');
  if (a.games !== b.games || a.bySeed?.some(({ seed }, index) => seed !== b.bySeed?.[index]?.seed))
    throw new InvalidInputError('invalid-argument', 'b.seeds', 'are not the seeds of a');
  return pair(a, b, true);
}

function readDetailed(input: unknown, path: string): Tally {
  const tally = readTally(input, path);
  if (tally.bySeed) return tally;
  throw new InvalidInputError('invalid-argument', `${path}.bySeed`, 'is missing: evaluate with bySeed: true');
}

function pair(a: Tally, b: Tally, keepBySeed: boolean): Comparison<RulesetId, object> {
  const wonAlone = ({ bySeed = [] }: Tally, other: Tally): number =>
    bySeed.filter(({ ending }, index) => ending === 'won' && other.bySeed?.[index]?.ending !== 'won').length;
  const report = (tally: Tally): AnyEvaluation =>
    conclude(keepBySeed ? tally : { ...tally, bySeed: undefined });
  const [onlyA, onlyB] = [wonAlone(a, b), wonAlone(b, a)];
  return {
    a: report(a),
    b: report(b),
    onlyA,
    onlyB,
    difference: (onlyA - onlyB) / a.games,
    interval: pairedInterval(onlyA, onlyB, a.games),
    pValue: signTest(onlyA, onlyB),
  };
}

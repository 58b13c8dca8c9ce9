import { view } from '../../engine/view.js';
import type { Start } from '../../history/source.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { AnyTable } from '../../model/wide.js';
import { randomIndex, seededRandom } from '../../rules/random.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, flag } from '../../schema/schema.js';
import type { GameOptions } from '../../setup/options.js';
import type { Bot } from '../bot.js';
import {
  conclude,
  countEndings,
  fullOptions,
  LONGEST_LIST,
  seedRangeSchema,
  type AnyEvaluation,
  type Evaluation,
  type SeedRange,
  type SeedResult,
  type Tally,
} from './evaluation.js';
import { needBot, playFrom, type PlayedGame } from './play-game.js';
import { readStart, type FromPosition } from './start.js';

/** The options of `createGame`, with a range of seeds in place of one. */
export interface EvaluationOptions<R extends GameId = 'base'> extends Omit<GameOptions<R>, 'seed'> {
  /** One game is dealt from each. */
  readonly seeds: SeedRange;
  /** Whether to list each game's result as well. The default is false. */
  readonly bySeed?: boolean;
}

/** The same for games that begin at a position. */
export type PositionEvaluationOptions<R extends GameId> = FromPosition<R> &
  Pick<EvaluationOptions, 'seeds' | 'bySeed'>;

/** Checked {@link EvaluationOptions}. */
interface Match {
  readonly options: AnyEvaluation['options'];
  readonly seeds: SeedRange;
  readonly bySeed: boolean;
}

/**
 * Rates a bot over a range of seeds. Each game gets a fresh bot, so that a seed's result does not depend on
 * the games before it, and ranges can be played apart and joined by {@link mergeEvaluations}.
 * @param makeBot Such as `greedyBot`. Its seed is a hash of the opening table, and so gives no card away.
 * @param onGame Called after each game, to show progress or to keep records.
 * @throws {@link IllegalBotActionError} with the seed and the record so far.
 */
export function evaluate<R extends GameId = 'base'>(
  makeBot: (seed: number) => Bot<NoInfer<R>>,
  options: EvaluationOptions<R>,
  onGame?: (game: PlayedGame<NoInfer<R>>) => void,
): Evaluation<NoInfer<R>>;
/** Rates a bot from a position. Each seed shuffles what the position leaves open, and goes into the bot's own. */
export function evaluate<R extends GameId = 'base'>(
  makeBot: (seed: number) => Bot<NoInfer<R>>,
  options: PositionEvaluationOptions<R>,
  onGame?: (game: PlayedGame<NoInfer<R>>) => void,
): Evaluation<NoInfer<R>, FromPosition<NoInfer<R>>>;
export function evaluate(
  makeBot: (seed: number) => Bot<RulesetId>,
  input: unknown,
  onGame: (game: PlayedGame<RulesetId>) => void = () => {},
): AnyEvaluation {
  needBotMaker('makeBot', makeBot);
  needFunction('onGame', onGame, 'a function');
  return conclude(rate(makeBot, readEvaluationOptions(input), onGame));
}

export function rate(
  makeBot: (seed: number) => Bot<RulesetId>,
  { options, seeds, bySeed }: Match,
  onGame?: (game: PlayedGame<RulesetId>) => void,
): Tally {
  if (bySeed && seeds.to - seeds.from >= LONGEST_LIST)
    throw new InvalidInputError(
      'input-too-large',
      'seeds',
      `results are kept by seed for at most ${LONGEST_LIST} games`,
    );
  function* results(): Generator<SeedResult> {
    for (let seed = seeds.from; seed <= seeds.to; seed++) {
      const start = readStart({ ...options, seed });
      const game = playFrom(needBot(makeBot(botSeed(start))), start);
      onGame?.(game);
      const { outcome } = game.state;
      const cures = curesOf(game.state) - curesOf(start.state);
      yield { seed, ending: outcome?.result === 'lost' ? outcome.reason : 'won', cures };
    }
  }
  const kept = bySeed ? [...results()] : undefined;
  return { options, seeds: [seeds], ...countEndings(kept ?? results()), bySeed: kept };
}

function curesOf({ diseases }: AnyTable): number {
  return Object.values(diseases).filter((status) => status !== 'active').length;
}

/**
 * A hash of a deal's own seed would not do: small seeds are found again by trying them. A position's table is the
 * same for every seed, though, and a bot would then make the same choices in every game.
 */
function botSeed({ source, state }: Start): number {
  return randomIndex(seededRandom(JSON.stringify(view(state)) + (source.position?.seed ?? '')), 2 ** 31);
}

export function readEvaluationOptions(input: unknown): Match {
  const value = plainCopy(input, 'invalid-options');
  if (!isRecord(value))
    throw new InvalidInputError('invalid-options', '', `expected an object, but found ${quote(input)}`);
  const { seeds, seed, bySeed = false, ...options } = value;
  if (seed !== undefined)
    throw new InvalidInputError('invalid-options', 'seed', 'evaluate takes a range: seeds: { from, to }');
  return {
    seeds: conform(seedRangeSchema(), seeds, 'invalid-options', ['seeds']),
    bySeed: conform(flag(), bySeed, 'invalid-options', ['bySeed']),
    options: fullOptions(options),
  };
}

export function needBotMaker(path: string, value: unknown): void {
  needFunction(path, value, 'a function that makes a bot, such as greedyBot itself');
}

function needFunction(path: string, value: unknown, expected: string): void {
  if (typeof value !== 'function')
    throw new InvalidInputError('invalid-argument', path, `expected ${expected}, but found ${quote(value)}`);
}

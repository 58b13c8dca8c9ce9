import { view } from '../../engine/view.js';
import { createGame, type GameOptions } from '../../setup/options.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, flag } from '../../schema/schema.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { GameId } from '../../model/games.js';
import type { Known } from '../../model/wide.js';
import { randomIndex, seededRandom } from '../../rules/random.js';
import type { Bot } from '../bot.js';
import {
  conclude,
  countEndings,
  fullOptions,
  seedRangeSchema,
  type AnyEvaluation,
  type Evaluation,
  type SeedRange,
  type SeedResult,
  type Tally,
} from './evaluation.js';
import { playGame, type PlayedGame } from './play-game.js';

/** The options of `createGame`, with a range of seeds in place of one. */
export interface EvaluationOptions<R extends GameId = 'base'> extends Omit<GameOptions<R>, 'seed'> {
  /** One game is dealt from each. */
  readonly seeds: SeedRange;
  /** Whether to list each game's result as well. The default is false. */
  readonly bySeed?: boolean;
}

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
export function evaluate(
  makeBot: (seed: number) => Bot<Known>,
  input: EvaluationOptions<Known>,
  onGame: (game: PlayedGame<Known>) => void = () => {},
): AnyEvaluation {
  needBotMaker('makeBot', makeBot);
  needFunction('onGame', onGame, 'a function');
  return conclude(rate(makeBot, readEvaluationOptions(input), onGame));
}

export function rate(
  makeBot: (seed: number) => Bot<Known>,
  { options, seeds, bySeed }: Match,
  onGame?: (game: PlayedGame<Known>) => void,
): Tally {
  const results: SeedResult[] = [];
  for (let seed = seeds.from; seed <= seeds.to; seed++) {
    const deal = { ...options, seed };
    const game = playGame(makeBot(botSeed(deal)), deal);
    const { outcome, diseases } = game.state;
    const cures = Object.values(diseases).filter((status) => status !== 'active').length;
    results.push({ seed, ending: outcome?.result === 'lost' ? outcome.reason : 'won', cures });
    onGame?.(game);
  }
  return { options, seeds: [seeds], ...countEndings(results), bySeed: bySeed ? results : undefined };
}

/** A hash of the game's own seed would not do: small seeds are found again by trying them. */
function botSeed(deal: GameOptions<Known>): number {
  return randomIndex(seededRandom(JSON.stringify(view(createGame(deal)))), 2 ** 31);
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

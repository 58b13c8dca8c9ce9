import * as v from 'valibot';
import { view } from '../../engine/view.js';
import { createGame, type GameOptions } from '../../game/options.js';
import { plainCopy } from '../../io/plain.js';
import { conform, object, whole, type Schema } from '../../io/schema.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { RulesetId } from '../../model/vocabulary.js';
import { randomIndex, seededRandom } from '../../rules/random.js';
import type { Bot } from '../bot.js';
import {
  conclude,
  fullOptions,
  lossesBy,
  type AnyEvaluation,
  type Evaluation,
  type SeedRange,
} from './evaluation.js';
import { playGame, type PlayedGame } from './play-game.js';

/** The options of `createGame`, with a range of seeds in place of one. */
export interface EvaluationOptions<R extends RulesetId = 'base'> extends Omit<GameOptions<R>, 'seed'> {
  /** One game is dealt from each. */
  readonly seeds: SeedRange;
}

/**
 * Rates a bot over a range of seeds. Each game gets a fresh bot, so that a seed's result does not depend on
 * the games before it, and ranges can be played apart and joined by {@link mergeEvaluations}.
 * @param makeBot Such as `greedyBot`. Its seed is a hash of the opening table, and so gives no card away.
 * @param onGame Called after each game, to show progress or to keep records.
 * @throws {@link IllegalBotActionError} with the seed and the record so far.
 */
export function evaluate<R extends RulesetId = 'base'>(
  makeBot: (seed: number) => Bot<NoInfer<R>>,
  options: EvaluationOptions<R>,
  onGame?: (game: PlayedGame<NoInfer<R>>) => void,
): Evaluation<NoInfer<R>>;
export function evaluate(
  makeBot: (seed: number) => Bot<RulesetId>,
  input: EvaluationOptions<RulesetId>,
  onGame: (game: PlayedGame<RulesetId>) => void = () => {},
): AnyEvaluation {
  needFunction('makeBot', makeBot, 'a function that makes a bot, such as greedyBot itself');
  needFunction('onGame', onGame, 'a function');
  const { seeds, options } = readEvaluationOptions(input);
  const tally = { options, seeds: [seeds], games: 0, wins: 0, losses: lossesBy(() => 0), cures: 0 };
  for (let seed = seeds.from; seed <= seeds.to; seed++) {
    const deal = { ...options, seed };
    const game = playGame(makeBot(botSeed(deal)), deal);
    const { outcome, diseases } = game.state;
    tally.games++;
    if (outcome?.result === 'lost') tally.losses[outcome.reason]++;
    else tally.wins++;
    tally.cures += Object.values(diseases).filter((status) => status !== 'active').length;
    onGame(game);
  }
  return conclude(tally);
}

/** A hash of the game's own seed would not do: small seeds are found again by trying them. */
function botSeed(deal: GameOptions<RulesetId>): number {
  return randomIndex(seededRandom(JSON.stringify(view(createGame(deal)))), 2 ** 31);
}

function readEvaluationOptions(input: unknown): { seeds: SeedRange; options: AnyEvaluation['options'] } {
  const value = plainCopy(input, 'invalid-options');
  if (!isRecord(value))
    throw new InvalidInputError('invalid-options', '', `expected an object, but found ${quote(input)}`);
  const { seeds, seed, ...options } = value;
  if (seed !== undefined)
    throw new InvalidInputError('invalid-options', 'seed', 'evaluate takes a range: seeds: { from, to }');
  return {
    seeds: conform(seedRangeSchema(), seeds, 'invalid-options', ['seeds']),
    options: fullOptions(options),
  };
}

export function seedRangeSchema(): Schema<SeedRange> {
  const seed = whole(0, Number.MAX_SAFE_INTEGER);
  return v.pipe(
    object({ from: seed, to: seed }),
    v.forward(
      v.check(({ from, to }) => from <= to, 'a seed no lower than from'),
      ['to'],
    ),
  );
}

function needFunction(path: string, value: unknown, expected: string): void {
  if (typeof value !== 'function')
    throw new InvalidInputError('invalid-argument', path, `expected ${expected}, but found ${quote(value)}`);
}

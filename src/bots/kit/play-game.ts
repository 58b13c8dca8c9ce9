import { Transaction } from '../../engine/apply.js';
import { verdictOf } from '../../engine/check.js';
import { view } from '../../engine/view.js';
import { readOptions, type GameOptions } from '../../setup/options.js';
import type { GameRecord } from '../../history/record.js';
import { InvalidInputError, RulesError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import type { Refusal } from '../../model/refusal.js';
import { FORMAT, REVISION, type GameState } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyAction, AnyTable, Known } from '../../model/wide.js';
import type { AsyncBot, Bot } from '../bot.js';

/** A game that a bot played to its end. */
export interface PlayedGame<R extends GameId = 'base'> {
  /** The last state, whose `outcome` says how it ended. */
  readonly state: GameState<R>;
  /** The options and every action, from which `replay` gives `state` again. */
  readonly record: GameRecord<R>;
}

/** A bot chose something that is not a legal action. */
export class IllegalBotActionError extends RulesError {
  /** The name of the class. */
  override readonly name: string = 'IllegalBotActionError';
  /** The same for every refusal: `refusal.code` tells them apart. */
  declare readonly code: 'illegal-bot-action';
  /** The game's seed. */
  readonly seed: string | number;
  /** The game so far: `replay` gives the state at which the bot was asked. */
  readonly record: GameRecord<RulesetId>;
  /** What the bot returned. */
  readonly action: unknown;
  /** What `check` says of it. */
  readonly refusal: Refusal;

  /** Makes an error whose message gives the seed, the place in the game and the refusal. */
  constructor(seed: string | number, record: GameRecord<GameId>, action: unknown, refusal: Refusal<GameId>) {
    const place = `Seed ${quote(seed)}, action ${record.actions.length + 1}`;
    const problem =
      action instanceof Promise
        ? 'the bot returned a promise, which only playGameAsync awaits.'
        : `the bot chose an illegal action. ${refusal.message}`;
    super('illegal-bot-action', `${place}: ${problem}`);
    this.seed = seed;
    // Their types stay those of the released games, as a program that catches this error expects.
    this.record = record as GameRecord<RulesetId>;
    this.action = action;
    this.refusal = refusal as Refusal;
  }
}

/**
 * Deals a game and lets a bot play it to the end. The bot is shown frozen views, which it may keep.
 * @throws {@link IllegalBotActionError} with the seed and the record so far.
 */
export function playGame<R extends GameId = 'base'>(
  bot: Bot<NoInfer<R>>,
  options: GameOptions<R>,
): PlayedGame<NoInfer<R>>;
export function playGame(bot: Bot<Known>, options: GameOptions<Known>): PlayedGame<Known> {
  needBot(bot);
  const game = host(options);
  let next = game.next();
  while (!next.done) next = game.next(bot.choose(next.value));
  return next.value;
}

/** Like {@link playGame}, but awaits each choice. Every error comes as a rejection. */
export function playGameAsync<R extends GameId = 'base'>(
  bot: AsyncBot<NoInfer<R>>,
  options: GameOptions<R>,
): Promise<PlayedGame<NoInfer<R>>>;
export async function playGameAsync(
  bot: AsyncBot<Known>,
  options: GameOptions<Known>,
): Promise<PlayedGame<Known>> {
  needBot(bot);
  const game = host(options);
  let next = game.next();
  while (!next.done) next = game.next(await bot.choose(next.value));
  return next.value;
}

/** Yields each table, and takes the answer to it. */
function* host(input: GameOptions<Known>): Generator<AnyTable, PlayedGame<Known>, unknown> {
  const { options, state: start } = readOptions(input);
  const actions: AnyAction[] = [];
  const record = { format: FORMAT, revision: REVISION, options, actions } as const;
  let state = start;
  while (!state.outcome) {
    const choice = yield view(state);
    const game = new Transaction(state);
    const verdict = verdictOf(game, choice);
    if (!verdict.ok) throw new IllegalBotActionError(options.seed, record, choice, verdict);
    state = game.run(verdict.action);
    actions.push(verdict.action);
  }
  return { state, record };
}

export function needBot<B extends AsyncBot<Known>>(bot: B | undefined, path = 'bot'): B {
  if (typeof bot?.choose === 'function') return bot;
  const problem = `expected an object with a choose method, but found ${quote(bot)}`;
  throw new InvalidInputError('invalid-argument', path, problem);
}

import { Transaction } from '../../engine/apply.js';
import { verdictOf } from '../../engine/check.js';
import { view } from '../../engine/view.js';
import { makeRecord, type GameRecord } from '../../history/record.js';
import type { Start } from '../../history/source.js';
import { InvalidInputError, RulesError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { quote } from '../../model/quote.js';
import type { Refusal } from '../../model/refusal.js';
import type { GameState } from '../../model/state.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import type { GameOptions } from '../../setup/options.js';
import type { AsyncBot, Bot } from '../bot.js';
import { readStart, type FromPosition } from './start.js';

/** The options of `createGame`, or a position with a seed that may replace its own. */
export type GameStart<R extends GameId = 'base'> =
  GameOptions<R> | (FromPosition<R> & { readonly seed?: string | number });

/** A game that a bot played to its end. */
export interface PlayedGame<R extends GameId = 'base'> {
  /** The last state, whose `outcome` says how it ended. */
  readonly state: GameState<R>;
  /** The options or the position, and every action, from which `replay` gives `state` again. */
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
  readonly record: GameRecord<GameId>;
  /** What the bot returned. */
  readonly action: unknown;
  /** What `check` says of it. */
  readonly refusal: Refusal;

  /** Makes an error whose message gives the seed, the place in the game and the refusal. */
  constructor(seed: string | number, record: GameRecord<GameId>, action: unknown, refusal: Refusal) {
    const place = `Seed ${quote(seed)}, action ${record.actions.length + 1}`;
    const problem =
      action instanceof Promise
        ? 'the bot returned a promise, which only playGameAsync awaits.'
        : `the bot chose an illegal action. ${refusal.message}`;
    super('illegal-bot-action', `${place}: ${problem}`);
    this.seed = seed;
    this.record = record;
    this.action = action;
    this.refusal = refusal;
  }
}

/**
 * Deals a game, or sets up `{ position }`, and lets a bot play it to the end. The bot is shown frozen views, which it may keep.
 * @throws {@link IllegalBotActionError} with the seed and the record so far.
 */
export function playGame<R extends GameId = 'base'>(
  bot: Bot<NoInfer<R>>,
  options: GameStart<R>,
): PlayedGame<NoInfer<R>>;
export function playGame(bot: Bot<RulesetId>, options: GameStart<RulesetId>): PlayedGame<RulesetId> {
  needBot(bot);
  return playFrom(bot, readStart(options));
}

export function playFrom(bot: Bot<RulesetId>, start: Start): PlayedGame<RulesetId> {
  const game = host(start);
  let next = game.next();
  while (!next.done) next = game.next(bot.choose(next.value));
  return next.value;
}

/** Like {@link playGame}, but awaits each choice. Every error comes as a rejection. */
export function playGameAsync<R extends GameId = 'base'>(
  bot: AsyncBot<NoInfer<R>>,
  options: GameStart<R>,
): Promise<PlayedGame<NoInfer<R>>>;
export async function playGameAsync(
  bot: AsyncBot<RulesetId>,
  options: GameStart<RulesetId>,
): Promise<PlayedGame<RulesetId>> {
  needBot(bot);
  const game = host(readStart(options));
  let next = game.next();
  while (!next.done) next = game.next(await bot.choose(next.value));
  return next.value;
}

/** Yields each table, and takes the answer to it. */
function* host({ source, state: start }: Start): Generator<AnyTable, PlayedGame<RulesetId>, unknown> {
  const seed = (source.options ?? source.position).seed ?? 0;
  const actions: AnyAction[] = [];
  const record = makeRecord(source, actions);
  let state = start;
  while (!state.outcome) {
    const choice = yield view(state);
    const game = new Transaction(state);
    const verdict = verdictOf(game, choice);
    if (!verdict.ok) throw new IllegalBotActionError(seed, record, choice, verdict);
    state = game.run(verdict.action);
    actions.push(verdict.action);
  }
  return { state, record };
}

export function needBot<B extends AsyncBot<RulesetId>>(bot: B | undefined, path = 'bot'): B {
  if (typeof bot?.choose === 'function') return bot;
  const problem = `expected an object with a choose method, but found ${quote(bot)}`;
  throw new InvalidInputError('invalid-argument', path, problem);
}

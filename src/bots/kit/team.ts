import { decision } from '../../engine/readers.js';
import { InvalidInputError, RulesError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { quote } from '../../model/quote.js';
import type { AnyTable } from '../../model/wide.js';
import type { AsyncBot, Bot, UniversalBot } from '../bot.js';
import { needBot } from './play-game.js';

/**
 * A bot made of one for each seat. It asks the bot of the seat that the decision waits for, which may also
 * play a teammate's event. Bots of every game make a team of every game.
 * @throws {@link pandemic-rules!InvalidInputError} when it meets a table with another number of seats.
 */
export function team(bots: readonly UniversalBot[]): UniversalBot;
/** A team for one game. */
export function team<R extends GameId = 'base'>(bots: readonly (Bot<R> | UniversalBot)[]): Bot<R>;
/** A team in which some take their time, for {@link playGameAsync}. */
export function team<R extends GameId = 'base'>(bots: readonly (AsyncBot<R> | UniversalBot)[]): AsyncBot<R>;
export function team(input: readonly AsyncBot<RulesetId>[]): AsyncBot<RulesetId> {
  if (!Array.isArray(input))
    throw badTeam(`expected a list with a bot for each seat, but found ${quote(input)}`);
  const bots = Array.from(input, (bot, seat) => needBot(bot, `bots.${seat}`));
  return {
    choose(table: AnyTable) {
      const waiting = decision(table);
      if (waiting.kind === 'over')
        throw new RulesError('game-over', 'The game is over: there is no seat to ask.');
      const bot = bots[waiting.player];
      if (bot && bots.length === table.players.length) return bot.choose(table);
      throw badTeam(`expected ${table.players.length}, one for each seat, but found ${bots.length}`);
    },
  };
}

function badTeam(problem: string): InvalidInputError {
  return new InvalidInputError('invalid-argument', 'bots', problem);
}

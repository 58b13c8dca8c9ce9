import { gameOf } from '../engine/guard.js';
import type { Action } from '../model/action.js';
import { RulesError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import type { Table } from '../model/state.js';
import type { AnyAction, AnyTable } from '../model/wide.js';
import type { Game } from '../rules/game.js';
import { randomIndex, seededRandom } from '../rules/random.js';
import { listActions } from '../rules/referee.js';
import { checkSeed } from './seed.js';

/** Plays the whole team. It sees every hand, and no secret. */
export interface Bot<R extends GameId = 'base'> {
  /** One legal action, for whichever seat. A game asks at every decision, even one with a single answer. */
  choose(table: Table<R>): Action<R>;
}

/** A bot that may take its time, such as a remote player or a language model. */
export interface AsyncBot<R extends GameId = 'base'> {
  /** One legal action, or a promise of one. */
  choose(table: Table<R>): Action<R> | PromiseLike<Action<R>>;
}

/** A bot for every game and variant, as the built-in ones are. It fits wherever a {@link Bot} is wanted. */
export interface UniversalBot {
  /**
   * One legal action of the table's own ruleset.
   * @throws {@link pandemic-rules!RulesError} with the code `game-over`, when there is none.
   */
  choose<R extends GameId>(table: Table<R>): Action<R>;
}

/** A bot that picks evenly from a shortlist, which must hold one or more legal actions. */
export function shortlistBot(seed: string | number, shortlist: (game: Game) => AnyAction[]): UniversalBot {
  // The prefix keeps a bot's choices apart from the shuffles of a game that has the same seed.
  const random = seededRandom(`bot ${checkSeed(seed)}`);
  function choose<R extends GameId>(table: Table<R>): Action<R>;
  function choose(table: AnyTable): AnyAction {
    const game = gameOf(table);
    const actions = table.outcome ? [] : shortlist(game);
    const action = actions[actions.length > 1 ? randomIndex(random, actions.length) : 0];
    if (!action) throw new RulesError('game-over', 'The game is over: there is no action to choose.');
    return action;
  }
  return { choose };
}

/** Picks evenly among the legal actions: the floor for any other bot, and a fuzzer for a frontend. */
export function randomBot(seed: string | number): UniversalBot {
  return shortlistBot(seed, listActions);
}

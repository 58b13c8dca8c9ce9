import { gameOf } from '../engine/guard.js';
import type { Action } from '../model/action.js';
import { RulesError } from '../model/errors.js';
import type { Table } from '../model/state.js';
import type { GameId, RulesetId } from '../model/games.js';
import type { AnyAction, AnyTable } from '../model/wide.js';
import type { Game } from '../rules/game.js';
import { listActions } from '../rules/referee.js';
import { randomIndex, seededRandom } from '../rules/random.js';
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

/** A bot for several games: by default the base game and Hot Zone, and with `GameId` all. It fits wherever a {@link Bot} is wanted. */
export interface UniversalBot<G extends GameId = RulesetId> {
  /**
   * One legal action of the table's own ruleset.
   * @throws {@link pandemic-rules!RulesError} with the code `game-over`, when there is none.
   */
  choose<R extends G>(table: Table<R>): Action<R>;
}

/** A bot of this package, which plays every game. A variable of this type can hold any {@link UniversalBot}. */
export interface BuiltInBot extends UniversalBot<GameId> {
  /** One legal action of any game. */
  choose<R extends GameId>(table: Table<R>): Action<R>;
  /** The same. Declared twice, the method accepts one for fewer games, and still types an arrow function's table. */
  choose<R extends GameId>(table: Table<R>): Action<R>;
}

/** A bot that picks evenly from a shortlist, which must hold one or more legal actions. */
export function shortlistBot(seed: string | number, shortlist: (game: Game) => AnyAction[]): BuiltInBot {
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
export function randomBot(seed: string | number): BuiltInBot {
  return shortlistBot(seed, listActions);
}

import { legalActions } from '../engine/check.js';
import type { Action } from '../model/action.js';
import { RulesError } from '../model/errors.js';
import type { Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction, AnyTable } from '../model/wide.js';
import { randomIndex, seededRandom } from '../rules/random.js';
import { checkSeed } from './seed.js';

/** Plays the whole team. It sees every hand, and no secret. */
export interface Bot<R extends RulesetId = 'base'> {
  /** One legal action, for whichever seat. A game asks at every decision, even one with a single answer. */
  choose(table: Table<R>): Action<R>;
}

/** A bot that may take its time, such as a remote player or a language model. */
export interface AsyncBot<R extends RulesetId = 'base'> {
  /** One legal action, or a promise of one. */
  choose(table: Table<R>): Action<R> | PromiseLike<Action<R>>;
}

/** A bot for every ruleset, as the built-in ones are. It fits wherever a {@link Bot} is wanted. */
export interface UniversalBot {
  /**
   * One legal action of the table's own ruleset.
   * @throws {@link pandemic-rules!RulesError} with the code `game-over`, when there is none.
   */
  choose<R extends RulesetId>(table: Table<R>): Action<R>;
}

/** A bot that picks evenly among the legal actions that `shortlist` keeps, which must be at least one. */
export function shortlistBot(
  seed: string | number,
  shortlist: (table: AnyTable, actions: AnyAction[]) => AnyAction[],
): UniversalBot {
  // The prefix keeps a bot's choices apart from the shuffles of a game that has the same seed.
  const random = seededRandom(`bot ${checkSeed(seed)}`);
  function choose<R extends RulesetId>(table: Table<R>): Action<R>;
  function choose(table: AnyTable): AnyAction {
    const actions = legalActions(table);
    const kept = actions.length > 1 ? shortlist(table, actions) : actions;
    const action = kept[kept.length > 1 ? randomIndex(random, kept.length) : 0];
    if (!action) throw new RulesError('game-over', 'The game is over: there is no action to choose.');
    return action;
  }
  return { choose };
}

/** Picks evenly among the legal actions: the floor for any other bot, and a fuzzer for a frontend. */
export function randomBot(seed: string | number): UniversalBot {
  return shortlistBot(seed, (_table, actions) => actions);
}

import type { AnyAction } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { listActions } from '../../rules/referee.js';
import { shortlistBot, type UniversalBot } from '../bot.js';
import { Priorities } from './priorities.js';
import { bestOf } from './scale.js';
import { score } from './score.js';

/**
 * Takes the action that looks best right now, with no search: it cures, passes cards to whoever collects
 * their color, treats the fullest cities and heads for the nearest such job. The seed only breaks ties.
 */
export function greedyBot(seed: string | number): UniversalBot {
  return shortlistBot(seed, (game) => greedyShortlist(game, listActions(game)));
}

/** Those of some legal actions that look best. */
export function greedyShortlist(game: Game, actions: AnyAction[]): AnyAction[] {
  const priorities = new Priorities(game);
  return bestOf(actions, (action) => score(action, priorities));
}

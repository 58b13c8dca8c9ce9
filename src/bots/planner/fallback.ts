// What the planner does in a game that the compact model does not play.
import { InvalidInputError, RulesError } from '../../model/errors.js';
import type { AnyTable } from '../../model/wide.js';
import { decision } from '../../engine/readers.js';
import { listActions, senderOf } from '../../rules/referee.js';
import { shortlistBot, type UniversalBot } from '../bot.js';
import { misfitOf } from '../compact/fit.js';
import type { Model } from '../compact/model.js';
import { readTable } from '../compact/read.js';
import { greedyShortlist } from '../greedy/greedy-bot.js';

/** `greedyBot`, kept to one seat's actions if there is a seat. */
export function fallbackBot(seed: string, seat: number | undefined): UniversalBot {
  return shortlistBot(seed, (game) => {
    const actions = listActions(game).filter(
      (action) => seat === undefined || senderOf(game, action) === seat,
    );
    if (actions.length === 0) throw noActionFor(seat, game.table);
    return greedyShortlist(game, actions);
  });
}

export function noActionFor(seat: number | undefined, table: AnyTable): RulesError {
  const waiting = decision(table);
  return waiting.kind === 'over'
    ? new RulesError('game-over', 'The game is over: there is no action to choose.')
    : new RulesError('wrong-seat', `Seat ${seat} has no action: the game waits for seat ${waiting.player}.`);
}

/** The model of a table that is to be rated, which nothing can stand in for. */
export function readRatedTable(table: AnyTable, ownEventsOnly = false): Model {
  const misfit = misfitOf(table);
  if (!misfit) return readTable(table, ownEventsOnly);
  const problem = `the planner cannot rate this game, since ${misfit}: plannerBot still plays it, as greedyBot does`;
  throw new InvalidInputError('invalid-argument', 'table', problem);
}

// A breadth-first search that asks the rules for each step, and so knows no way of moving itself.
import { gameOf } from '../../engine/guard.js';
import { InPlaceGame } from '../../engine/in-place.js';
import type { Action } from '../../model/action.js';
import { difference } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { isSeat } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { Table } from '../../model/state.js';
import type { City, GameId } from '../../model/games.js';
import type { AnyAction, AnyCity, AnyTable, Known } from '../../model/wide.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Game } from '../../rules/game.js';
import { perform } from '../../rules/referee.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { sample } from '../sample.js';
import { listOnly } from './work.js';

/** A way to take a pawn to a city. */
export interface Route<R extends GameId = 'base'> {
  /** Where it ends. */
  readonly to: City<R>;
  /** The moves, in order, with a `remove-cube` after any drive at which Mobile Hospital asks for one. */
  readonly actions: Action<R>[];
  /** The cards that the current player discards on the way. */
  readonly spends: City<R>[];
}

/** A route, and the game at its end. */
interface Arrival extends Route<Known> {
  readonly game: InPlaceGame;
}

type Move = Extract<AnyAction, { to: AnyCity }>;

/** More than the longest route on any board. */
const ENOUGH_ACTIONS = 100;

/**
 * The ways in which the current player could move a pawn, by moves alone and with as many actions as it takes,
 * whatever the game is waiting for. They come shortest first, and the first is to stay. A route is left out when
 * another to that city is no longer and spends a subset of its cards. There are none once the game is over.
 * @param pawn A seat, by default the current player's. A pawn that they may not move can only stay.
 */
export function routes<R extends GameId>(table: Table<R>, pawn?: number): Route<R>[];
export function routes(given: AnyTable, pawn?: number): Route<Known>[] {
  const { players, outcome, turn } = gameOf(given).table;
  if (pawn !== undefined && !isSeat(pawn, players.length)) {
    const problem = `expected a seat from 0 to ${players.length - 1}, but found ${quote(pawn)}`;
    throw new InvalidInputError('invalid-argument', 'pawn', problem);
  }
  const found = outcome ? [] : explore(given, pawn ?? turn.player, ENOUGH_ACTIONS);
  return found.map(({ to, actions, spends }) => ({ to, actions, spends }));
}

/** The routes of at most `actionsLeft` moves, found a length at a time. */
export function explore(table: AnyTable, pawn: number, actionsLeft: number): Arrival[] {
  const game = new InPlaceGame(sample(table, 0));
  Object.assign(game.table.turn, { phase: 'action', actionsLeft, choosingCube: false });
  const [found, passed] = [new Shortest(), new Shortest()];
  let level: Arrival[] = [{ to: playerAt(table, pawn).city, actions: [], spends: [], game }];
  while (level.length > 0) {
    // Cheaper routes come first, so that none is beaten by a later one.
    level.sort((a, b) => a.spends.length - b.spends.length);
    const open = level.flatMap((from) => {
      if (passed.beats(from.to, from.spends)) return [];
      if (!found.beats(from.to, from.spends)) found.add(from);
      const moves = movesOf(from.game, pawn);
      // A pawn that is held where it arrives does not rule out a longer way through that city.
      if (moves.length > 0) passed.add(from);
      return { from, moves };
    });
    level = open.flatMap(({ from, moves }) =>
      moves.flatMap((move) => (passed.beats(move.to, from.spends) ? [] : extend(from, move, move.to))),
    );
  }
  return found.all;
}

/** Whether an action moves a pawn at the cost of one of the turn's actions. */
export function isMove({ table, rules }: Game, action: AnyAction, pawn: number): action is Move {
  if (!('to' in action) || rules.actionRules[action.type].cost !== 'action') return false;
  return (('pawn' in action ? action.pawn : undefined) ?? table.turn.player) === pawn;
}

function movesOf(game: Game, pawn: number): Move[] {
  if (game.table.outcome || game.table.turn.actionsLeft === 0) return [];
  const actions: AnyAction[] = [];
  for (const rule of game.rules.answers.action) if ('to' in rule.fields) rule.list(game, actions);
  return actions.filter((action) => isMove(game, action, pawn));
}

/** Where Mobile Hospital asks for a cube on arrival, each answer is a route of its own. */
function extend(from: Arrival, action: AnyAction, to: AnyCity): Arrival[] {
  const game = new InPlaceGame(from.game);
  perform(game, action);
  const spent = difference(cityCards(currentPlayer(from.game.table)), currentPlayer(game.table).hand);
  const arrival = { to, actions: [...from.actions, action], spends: [...from.spends, ...spent], game };
  const choices = listOnly(game, ['remove-cube']);
  return choices.length > 0 ? choices.flatMap((choice) => extend(arrival, choice, to)) : [arrival];
}

/** Routes that are added shortest first. */
class Shortest {
  readonly all: Arrival[] = [];
  readonly #byCity = new Map<AnyCity, Arrival[]>();

  add(arrival: Arrival): void {
    this.all.push(arrival);
    this.#byCity.set(arrival.to, [...(this.#byCity.get(arrival.to) ?? []), arrival]);
  }

  /** Whether one of them reaches a city for no other cards than these. */
  beats(to: AnyCity, cards: readonly AnyCity[]): boolean {
    return this.#byCity.get(to)?.some(({ spends }) => spends.every((card) => cards.includes(card))) ?? false;
  }
}

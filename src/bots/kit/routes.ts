// A breadth-first search over the moves that the rules allow.
import { gameOf } from '../../engine/guard.js';
import type { Action } from '../../model/action.js';
import { InvalidInputError } from '../../model/errors.js';
import type { City, GameId, RulesetId } from '../../model/games.js';
import { isSeat } from '../../model/guards.js';
import { quote } from '../../model/quote.js';
import type { Table } from '../../model/state.js';
import type { AnyAction, AnyCity, AnyTable } from '../../model/wide.js';
import type { Game } from '../../rules/game.js';
import { playerAt } from '../../rules/table.js';
import { Budget, STEPS } from './budget.js';
import { ENOUGH_ACTIONS, MoveGraph, type Landing, type Move } from './move-graph.js';

/** A way to take a pawn to a city. */
export interface Route<R extends GameId = 'base'> {
  /** Where it ends. */
  readonly to: City<R>;
  /** The moves, in order, with a `remove-cube` after any drive at which Mobile Hospital asks for one. */
  readonly actions: Action<R>[];
  /** The cards that the current player discards on the way. */
  readonly spends: City<R>[];
}

/** A route, and where it leaves the search. */
export interface Arrival extends Route<RulesetId> {
  readonly graph: MoveGraph;
  /** How many moves it takes. */
  readonly length: number;
  /** The moves that could make it longer, or null if a card holds the pawn at its end. */
  readonly exits: readonly Move[] | null;
}

/** A move that may make a route longer. */
interface Step {
  readonly from: Arrival;
  readonly move: Move;
}

const NO_CARDS: readonly AnyCity[] = [];

/**
 * The ways in which the current player could move a pawn, by moves alone and with as many actions as it takes,
 * whatever the game is waiting for. They come shortest first, and the first is to stay. A route is left out when
 * another to that city is no longer and spends a subset of its cards. There are none once the game is over.
 * @param pawn A seat, by default the current player's. A pawn that they may not move can only stay.
 * @throws {@link pandemic-rules!InvalidInputError} with the code `input-too-large` past 500,000 steps of work, which
 * takes a variant with very large hands.
 */
export function routes<R extends GameId>(table: Table<R>, pawn?: number): Route<R>[];
export function routes(given: AnyTable, pawn?: number): Route<RulesetId>[] {
  const game = gameOf(given);
  const { players, outcome, turn } = game.table;
  if (pawn !== undefined && !isSeat(pawn, players.length)) {
    const problem = `expected a seat from 0 to ${players.length - 1}, but found ${quote(pawn)}`;
    throw new InvalidInputError('invalid-argument', 'pawn', problem);
  }
  const found = outcome ? [] : explore(game, pawn ?? turn.player, ENOUGH_ACTIONS, new Budget());
  return found.map(({ to, actions, spends }) => ({ to, actions, spends }));
}

/** The routes of at most `mostMoves` moves, found a length at a time. */
export function explore(game: Game, pawn: number, mostMoves: number, budget: Budget): Arrival[] {
  const byCity = game.rules.cities.map((): Arrival[] => []);
  const graph = MoveGraph.of(game, pawn, budget, (place, card) => !isBeaten(byCity[place]!, NO_CARDS, card));
  const to = playerAt(game.table, pawn).city;
  const start: Arrival = { to, actions: [], spends: [], graph, length: 0, exits: graph.exits(to) };
  const found = [start];
  byCity[game.rules.cities.indexOf(to)]!.push(start);
  for (let length = 1, level = [start]; length <= mostMoves && level.length > 0; length++) {
    const previous = level;
    level = [];
    // The cheapest come first, so that none is beaten by a later one.
    for (const steps of stepsByCost(previous, byCity))
      for (const { from, move } of steps) {
        const earlier = byCity[move.place]!;
        if (isBeaten(earlier, from.spends, move.spends)) continue;
        for (const landing of from.graph.follow(move)) {
          budget.spend(STEPS.route);
          const arrival = extend(from, move, landing, length < mostMoves);
          if (!repeatsHeld(earlier, arrival)) found.push(arrival);
          earlier.push(arrival);
          if (isHeld(arrival)) continue;
          level.push(arrival);
          break;
        }
      }
  }
  return found;
}

/** The moves that are worth a try after some routes, by the number of cards that will then be spent. */
function stepsByCost(level: readonly Arrival[], byCity: readonly Arrival[][]): Step[][] {
  const byCost: Step[][] = [];
  for (const from of level)
    for (const move of from.exits ?? []) {
      if (
        isBeaten(byCity[move.place]!, from.spends, move.spends) ||
        (move.needs && has(from.spends, move.needs))
      )
        continue;
      const cost = from.spends.length + (move.spends ? 1 : 0);
      while (byCost.length <= cost) byCost.push([]);
      byCost[cost]!.push({ from, move });
    }
  return byCost;
}

function extend(from: Arrival, move: Move, { graph, answers }: Landing, goesOn: boolean): Arrival {
  const { to } = move;
  let actions: AnyAction[] = appended(from.actions, move.action);
  if (answers.length > 0) actions = [...actions, ...answers];
  const spends = move.spends ? appended(from.spends, move.spends) : from.spends.slice();
  return { to, actions, spends, graph, length: from.length + 1, exits: goesOn ? graph.exits(to) : [] };
}

/** Whether an earlier route to a city takes no other cards than these. One that cannot go on rules out nothing. */
function isBeaten(
  earlier: readonly Arrival[],
  spent: readonly AnyCity[],
  fare: AnyCity | undefined,
): boolean {
  for (let at = 0; at < earlier.length; at++)
    if (isPaidBy(earlier[at]!.spends, spent, fare) && !isHeld(earlier[at]!)) return true;
  return false;
}

/** Whether a route is already found as one that cannot go on. */
function repeatsHeld(earlier: readonly Arrival[], { spends }: Arrival): boolean {
  for (let at = 0; at < earlier.length; at++)
    if (isHeld(earlier[at]!) && isPaidBy(earlier[at]!.spends, spends)) return true;
  return false;
}

function isHeld({ exits }: Arrival): boolean {
  return exits === null;
}

function isPaidBy(price: readonly AnyCity[], cards: readonly AnyCity[], oneMore?: AnyCity): boolean {
  if (price.length > cards.length + (oneMore ? 1 : 0)) return false;
  for (let at = 0; at < price.length; at++)
    if (!(oneMore && price[at] === oneMore) && !has(cards, price[at]!)) return false;
  return true;
}

/** `includes`, which takes several times as long on lists this short. */
function has(cards: readonly AnyCity[], card: AnyCity): boolean {
  for (let at = 0; at < cards.length; at++) if (cards[at] === card) return true;
  return false;
}

/** `[...list, item]`, which takes several times as long and leaves room to grow. */
export function appended<T>(list: readonly T[], item: T): T[] {
  const longer = new Array<T>(list.length + 1);
  for (let at = 0; at < list.length; at++) longer[at] = list[at]!;
  longer[list.length] = item;
  return longer;
}

import { freeze } from 'immer';
import { memo } from '../model/collections.js';
import type { Decision } from '../model/decision.js';
import { InvalidInputError } from '../model/errors.js';
import type { City, Color, GameId, RulesetId } from '../model/games.js';
import { isSeat } from '../model/guards.js';
import type { InForce } from '../model/in-force.js';
import { quote } from '../model/quote.js';
import {
  cityInfo,
  type AnyCityInfo,
  type AnyRuleset,
  type CityInfo,
  type Ruleset,
} from '../model/ruleset.js';
import type { SeatTable } from '../model/seat.js';
import type { GameState, Table } from '../model/state.js';
import type { AnyCity, AnyColor, AnyDecision, AnyTable } from '../model/wide.js';
import * as cure from '../rules/actions/discover-cure.js';
import * as hands from '../rules/decks/hands.js';
import type { Rules } from '../rules/game.js';
import * as facts from '../rules/table.js';
import { decisionOf } from '../rules/turn/waiting.js';
import { gameOf, gameOfFacts, rulesFor, rulesFrom } from './guard.js';

/** A table without its players, which is all that most readers need. A seat's view of a table fits too. */
export type TableFacts<R extends GameId = 'base'> = Omit<Table<R>, 'players'>;

/** A game's id, or anything that carries one, such as a table. Only a table knows its variant or custom board. */
export type RulesetSource<R extends GameId = 'base'> = R | { readonly ruleset: R };

/** What the game is waiting for, and from which seat. */
export function decision<R extends GameId>(table: Table<R>): Decision<R>;
export function decision(table: AnyTable): AnyDecision {
  return decisionOf(gameOf(table));
}

/** Every event, crisis, emergency or strain card that is at work, in the order of the ruleset's cards. */
export function inForce<R extends GameId>(table: TableFacts<R>): InForce<R>[];
export function inForce(given: TableFacts<GameId>): InForce<RulesetId>[] {
  const { table, rules } = gameOfFacts(given);
  return [...rules.cards].flatMap(([card, module]) => {
    const facts = module.inForce?.(table) ?? (card === table.crisis ? {} : undefined);
    return facts ? [{ card, ...facts } as InForce<RulesetId>] : [];
  });
}

/** How many cards a seat's hand may keep, with its role and any crisis in force. The default is the current player's. */
export function handLimit(table: Table<GameId> | SeatTable<GameId>, seat?: number): number {
  const game = gameOfFacts(table);
  return hands.handLimitOf(game, seatIn(game.table, seat === undefined ? game.table.turn.player : seat));
}

function seatIn({ players }: AnyTable, seat: unknown): number {
  if (isSeat(seat, players?.length)) return seat;
  const problem = `expected a seat at this table, but found ${quote(seat)}`;
  throw new InvalidInputError('invalid-argument', 'seat', problem);
}

/** How many cubes of a color a city has: none, if the city or the color is not in this game. */
export function cubesAt<R extends GameId>(
  table: TableFacts<R>,
  city: City<NoInfer<R>>,
  color: Color<NoInfer<R>>,
): number;
export function cubesAt(given: TableFacts<GameId>, city: AnyCity, color: AnyColor): number {
  const {
    table,
    rules: { board, colors },
  } = gameOfFacts(given);
  return typeof city === 'string' && board[city] && colors.includes(color)
    ? facts.cubesAt(table, city, color)
    : 0;
}

/** Narrows a state of any game to one. */
export function isRuleset<R extends GameId>(
  state: GameState<GameId> | GameState<RulesetId> | GameState<NoInfer<R>>,
  id: R,
): state is GameState<R>;
/** Narrows a table of any game to one. */
export function isRuleset<R extends GameId>(
  table: Table<GameId> | Table<RulesetId> | Table<NoInfer<R>>,
  id: R,
): table is Table<R>;
export function isRuleset(table: Table<GameId>, id: GameId): boolean {
  return rulesFor(table).id === id;
}

const frozenData = /* @__PURE__ */ memo(({ data }: Rules): AnyRuleset =>
  freeze(JSON.parse(JSON.stringify(data)), true),
);

/** A game's board, links, distances, roles, events and counts: by its id, or for a table, with its variant applied. */
export function rulesetOf<R extends GameId>(source: RulesetSource<R>): Ruleset<R>;
export function rulesetOf(source: unknown): AnyRuleset {
  return frozenData(rulesFrom(source));
}

/**
 * A city's name, color, place and neighbors.
 * @throws {@link InvalidInputError} for a city of another board.
 */
export function cityOf<R extends GameId>(source: RulesetSource<R>, city: City<NoInfer<R>>): CityInfo<R>;
export function cityOf(source: unknown, city: AnyCity): AnyCityInfo {
  const rules = rulesFrom(source);
  return cityInfo(frozenData(rules), cityInfo(rules, city).id);
}

/**
 * The fewest drives between two cities.
 * @throws {@link InvalidInputError} for a city of another board.
 */
export function distance<R extends GameId>(
  source: RulesetSource<R>,
  from: City<NoInfer<R>>,
  to: City<NoInfer<R>>,
): number;
export function distance(source: unknown, from: AnyCity, to: AnyCity): number {
  const rules = rulesFrom(source);
  return rules.distances[cityInfo(rules, from).id]?.[cityInfo(rules, to).id] ?? Infinity;
}

/** How many cards a seat's usual cure of a color takes now, with its role and every card in force. Samples aside. */
export function cardsToCure<R extends GameId>(
  table: Table<R> | SeatTable<R>,
  seat: number,
  color: Color<NoInfer<R>>,
): number;
export function cardsToCure(table: TableFacts<GameId>, seat: number, color: AnyColor): number {
  const game = gameOfFacts(table);
  const powers = facts.powersOf(game, seatIn(game.table, seat));
  if (game.rules.colors.includes(color)) return cure.priceOf(game, powers, color).count;
  throw new InvalidInputError('invalid-argument', 'color', `${quote(color)} is not a color of this game`);
}

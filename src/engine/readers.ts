import { freeze } from 'immer';
import { memo } from '../model/collections.js';
import type { Decision } from '../model/decision.js';
import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';
import type { GameState, Table } from '../model/state.js';
import type { City, Color, Role, RulesetId } from '../model/vocabulary.js';
import type { AnyCity, AnyTable } from '../model/wide.js';
import * as cure from '../rules/actions/discover-cure.js';
import { shownCards } from '../cards/events/forecast.js';
import * as facts from '../rules/table.js';
import { discarder, excessCards, leadingSeat, waitingFor } from '../rules/turn/waiting.js';
import { cityInfo, isCrisis, rulesetById } from '../games/lookup.js';
import type { AnyRuleset, CityInfo, Ruleset } from '../model/ruleset.js';
import { rulesFor, rulesForPlay } from './guard.js';

/** A table without its players, which is all that most readers need. A seat's view of a table fits too. */
export type TableFacts<R extends RulesetId = 'base'> = Omit<Table<R>, 'players'>;

/** A ruleset's id, or anything that carries one, such as a table. */
export type RulesetSource<R extends RulesetId = 'base'> = R | { readonly ruleset: R };

/** What the game is waiting for, and from which seat. */
export function decision<R extends RulesetId>(table: Table<R>): Decision<R>;
export function decision(table: AnyTable): Decision<RulesetId> {
  const ruleset = rulesForPlay(table);
  if (table.outcome) return { kind: 'over', outcome: { ...table.outcome } };
  const kind = waitingFor(table, ruleset);
  const player = kind === 'discard' ? discarder(table, ruleset) : leadingSeat(table);
  switch (kind) {
    case 'discard':
      return { kind, player, count: excessCards(table, player, ruleset) };
    case 'forecast':
      return { kind, player, cards: shownCards(table) };
    case 'choose-crisis':
      return { kind, player, cards: table.turn.pending.filter(isCrisis) };
    default:
      return { kind, player };
  }
}

/** How many cards an Infect Cities step reveals. */
export function infectionRate(table: TableFacts<RulesetId>): number {
  return facts.infectionRate(table, rulesFor(table));
}

/** How many cards a hand may keep, with any crisis in force. */
export function handLimit(table: TableFacts<RulesetId>): number {
  return facts.handLimit(table, rulesFor(table));
}

/** How many cubes of a color a city has: none, if the city or the color is not in this game. */
export function cubesAt<R extends RulesetId>(
  table: TableFacts<R>,
  city: City<NoInfer<R>>,
  color: Color<NoInfer<R>>,
): number;
export function cubesAt(table: TableFacts<RulesetId>, city: AnyCity, color: Color<RulesetId>): number {
  rulesFor(table);
  return facts.cubesAt(table, city, color);
}

/** Narrows a state of any ruleset to one. */
export function isRuleset<R extends RulesetId>(
  state: GameState<RulesetId> | GameState<NoInfer<R>>,
  id: R,
): state is GameState<R>;
/** Narrows a table of any ruleset to one. */
export function isRuleset<R extends RulesetId>(
  table: Table<RulesetId> | Table<NoInfer<R>>,
  id: R,
): table is Table<R>;
export function isRuleset(table: AnyTable, id: RulesetId): boolean {
  return rulesFor(table).id === id;
}

const frozenCopy = /* @__PURE__ */ memo((ruleset: AnyRuleset): AnyRuleset =>
  freeze(JSON.parse(JSON.stringify(ruleset)), true),
);

function rulesetFrom(source: RulesetSource<RulesetId>): AnyRuleset {
  return rulesetById(isRecord(source) ? source.ruleset : source);
}

/** A ruleset's board, links, distances, roles, events and counts, for a table or by id. */
export function rulesetOf<R extends RulesetId>(source: RulesetSource<R>): Ruleset<R>;
export function rulesetOf(source: RulesetSource<RulesetId>): AnyRuleset {
  return frozenCopy(rulesetFrom(source));
}

/**
 * A city's name, color, place and neighbors.
 * @throws {@link InvalidInputError} for a city of another board.
 */
export function cityOf<R extends RulesetId>(source: RulesetSource<R>, city: City<NoInfer<R>>): CityInfo<R>;
export function cityOf(source: RulesetSource<RulesetId>, city: AnyCity): CityInfo<RulesetId> {
  return cityInfo(rulesetOf(source), cityInfo(rulesetFrom(source), city).id);
}

/**
 * The fewest drives between two cities.
 * @throws {@link InvalidInputError} for a city of another board.
 */
export function distance<R extends RulesetId>(
  source: RulesetSource<R>,
  from: City<NoInfer<R>>,
  to: City<NoInfer<R>>,
): number;
export function distance(source: RulesetSource<RulesetId>, from: AnyCity, to: AnyCity): number {
  const ruleset = rulesetFrom(source);
  return ruleset.distances[cityInfo(ruleset, from).id]?.[cityInfo(ruleset, to).id] ?? Infinity;
}

/** How many city cards a player of this role spends on a cure. */
export function cardsToCure<R extends RulesetId>(source: RulesetSource<R>, role: Role<NoInfer<R>>): number {
  const ruleset = rulesetFrom(source);
  if (ruleset.roles.includes(role)) return cure.cardsToCure({ role }, ruleset);
  throw new InvalidInputError('invalid-argument', 'role', `${quote(role)} is not a role of ${ruleset.name}`);
}

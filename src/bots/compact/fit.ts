// Which games the model plays. It is told from a ruleset's data, so a game with a new card simply does not fit.
import { rulesForPlay } from '../../engine/guard.js';
import { difference, sum } from '../../model/collections.js';
import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';
import { cubesInBox } from '../../model/ruleset.js';
import type { AnyTable } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { KINDS } from './actions.js';
import type { Game } from './game.js';
import { CARDS, CHALLENGES, HOUSE_RULES, ROLES } from './ids.js';
import { MOST_MOVES } from './list.js';
import type { Model } from './model.js';
import { choose, Disease } from './numbers.js';
import { readTable } from './read.js';

const HOUSE_RULE_IDS: readonly string[] = /* @__PURE__ */ Object.values(HOUSE_RULES);

/** Why the model cannot play a table's game, or undefined if it can. It refuses what is no table. */
export function misfitOf(table: AnyTable): string | undefined {
  const rules = rulesForPlay(table);
  if (!misfits.has(rules)) misfits.set(rules, misfitOfRules(rules));
  const houseRule = table.settings.houseRules.find((id) => !HOUSE_RULE_IDS.includes(id));
  return misfits.get(rules) ?? (houseRule && `the compact model does not know ${quote(houseRule)}`);
}

const misfits = /* @__PURE__ */ new WeakMap<Rules, string | undefined>();

function misfitOfRules(rules: Rules): string | undefined {
  const { roles, events, crises, strainCards, bonusCards, infectionCards, cities, actions, colors } = rules;
  const cards = [...events, ...crises, ...strainCards, ...bonusCards, ...difference(infectionCards, cities)];
  const [unknown] = [
    ...difference(rules.chosenChallenges, CHALLENGES),
    ...roles.filter((id) => !(id in ROLES)),
    ...cards.filter((id) => !(id in CARDS)),
    ...actions.filter((id) => !(id in KINDS)),
  ];
  if (unknown) return `the compact model does not know ${quote(unknown)}`;
  if (colors.some((color, index) => color in rules.extraColors && index !== Disease.Purple))
    return 'it has Mutation on a board of fewer than four colors';
  return undefined;
}

/** The model of a table that a `CompactGame` takes. */
export function readCompactGame(table: AnyTable): Model {
  const misfit = misfitOf(table);
  if (misfit) refuse(misfit);
  const model = readTable(table);
  if (mostMovesIn(model.game, table.settings.events) > MOST_MOVES)
    refuse(`it could have over ${MOST_MOVES} legal moves at once`);
  return model;
}

function refuse(cause: string): never {
  const problem = `this game does not fit a CompactGame, since ${cause}: use Simulator, which plays every game`;
  throw new InvalidInputError('invalid-argument', 'table', problem);
}

/** An upper bound on the legal moves of any position, but for a Forecast's 720 orders and the capped moves. */
function mostMovesIn({ board, box, seats, handLimits, cureCards }: Game, events: readonly string[]): number {
  const { ruleset } = board;
  const { maxStations, colors } = ruleset;
  const cities = board.cities.length;
  // An expansion's roles may change hands, and its cards change what a cure takes.
  const hand = Math.min(cities, box ? ruleset.handLimit + 1 : Math.max(...handLimits));
  const prices = box ? [-2, -1, 0, 1].map((change) => ruleset.cureCards + change) : cureCards;
  const travel = seats * (4 * cities + seats) + hand * cities;
  // Each station may move to any city that has none.
  const building = maxStations + maxStations * Math.max(0, cities - maxStations) + cities;
  const sets = colors.map((_, color) =>
    Math.max(...prices.map((cards) => choose(Math.min(board.regionSizes[color] ?? cities, hand), cards))),
  );
  const places = events.includes('remote-treatment')
    ? sum(colors.map((color) => Math.min(cities, cubesInBox(ruleset, color))))
    : 0;
  const others = 2 * seats * hand + (seats + 2) * cities;
  const added = box ? sum(sets) + seats * (cities + hand + board.roles.length) : 0;
  return travel + building + sum(sets) + choose(places + 1, 2) + others + added;
}

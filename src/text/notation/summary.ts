// The legal moves in a few lines: the notation, with braces for what can be chosen.
import { legalActions } from '../../engine/check.js';
import { rulesetOf } from '../../engine/readers.js';
import type { SeatView } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyAction, AnyActionType, AnyTable } from '../../model/wide.js';
import { notationOf, wordsFor } from './format.js';
import { listsCubes, SLOTS, type Slot } from './grammar.js';

/** Moves that are alike: for each slot, the words that it can hold. An unused slot has none. */
type Row = readonly (readonly string[])[];

function groupsOf<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = JSON.stringify(keyOf(item));
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups.values()];
}

/** Joins the rows that differ in one slot alone, a slot at a time. Each row is then all of its combinations. */
function merged(rows: readonly Row[], slots: readonly Slot[]): readonly Row[] {
  const citiesFirst = [...slots.keys()].sort(
    (a, b) => Number(slots[b]?.kind === 'city') - Number(slots[a]?.kind === 'city'),
  );
  return citiesFirst.reduce(
    (before, at) =>
      groupsOf(before, (row) => row.map((words, index) => (index === at ? words.length > 0 : words))).map(
        (group) =>
          group[0]!.map((words, index) => (index === at ? group.flatMap((row) => row[at]!).sort() : words)),
      ),
    rows,
  );
}

function oneOf(words: readonly string[], { kind }: Slot, cities: readonly string[]): string {
  const others = cities.filter((city) => !words.includes(city));
  if (words.length === 1) return words[0]!;
  if (kind !== 'city' || others.length + 2 >= words.length) return `{${words.join('|')}}`;
  return others.length > 0 ? `{any city but ${others.join('|')}}` : '{any city}';
}

function lineOf(type: AnyActionType, cells: readonly (string | undefined)[]): string {
  const parts = SLOTS[type].flatMap(({ cue, cued }, at) => {
    const cell = cells[at];
    return cell === undefined ? [] : cued ? [cue, cell] : [cell];
  });
  return [type, ...parts].join(' ');
}

function binomial(from: number, picks: number): number {
  return picks === 0 ? 1 : (binomial(from - 1, picks - 1) * Math.max(0, from)) / picks;
}

/** Lists of one length as a choice among their cards: every order of a Forecast, or the sets of a cure. */
function listChoice(lists: Row): string {
  const size = lists[0]!.length;
  const cards = [...new Set(lists.flat())];
  if (lists.length === 1) return cards.join(' ');
  if (cards.length === size) return `{in any order: ${cards.join(' ')}}`;
  // A purple cure needs one of some cards. Those are the cards that go with any others.
  const needed = cards.filter(
    (card) => lists.filter((list) => list.includes(card)).length === binomial(cards.length - 1, size - 1),
  );
  const condition = needed.length < cards.length ? `; at least one of: ${needed.join(' ')}` : '';
  return `{any ${size} of: ${cards.join(' ')}${condition}}`;
}

/** Each cube is listed as often as it can be named. */
function cubeChoice(type: string, lists: Row): string {
  const most = new Map<string, number>();
  for (const list of lists) {
    for (const cube of list) {
      most.set(cube, Math.max(most.get(cube) ?? 0, list.filter((other) => other === cube).length));
    }
  }
  const cubes = [...most].flatMap(([cube, count]) => Array<string>(count).fill(cube));
  const sizes = [...new Set(lists.map((list) => list.length))].sort();
  const count = sizes.length > 1 ? `${sizes[0]} to ${sizes.at(-1)}` : sizes[0];
  const condition = type === 'rapid-vaccine-deployment' ? '; of several cities, each linked to another' : '';
  return `{any ${count} of: ${cubes.join(', ')}${condition}}`;
}

function linesOf(actions: readonly AnyAction[], cities: readonly string[]): string[] {
  const { type } = actions[0]!;
  if (actions.length === 1) return actions.map(notationOf);
  if (listsCubes(type)) {
    const lists = actions.map((action) =>
      ('cubes' in action ? action.cubes : []).map(({ city, color }) => `${city} ${color}`),
    );
    return [`${type} ${cubeChoice(type, lists)}`];
  }
  const slots = SLOTS[type];
  const rows = actions.map((action) => slots.map((slot) => wordsFor(slot, action)));
  const list = slots.findIndex(({ count }) => count === 'list');
  if (list < 0) {
    return merged(rows, slots).map((row) =>
      lineOf(
        type,
        row.map((words, at) => (words.length > 0 ? oneOf(words, slots[at]!, cities) : undefined)),
      ),
    );
  }
  return groupsOf(rows, (row) => row.filter((_, at) => at !== list)).map((group) =>
    lineOf(
      type,
      group[0]!.map((words, at) => (at === list ? listChoice(group.map((row) => row[at]!)) : words[0])),
    ),
  );
}

/**
 * The legal moves of a table, or of a seat's view, in a few lines of notation. Braces hold what can be chosen:
 * `drive {chicago|miami}`, `arrange-forecast {in any order: lima paris tokyo}`. It is empty if there is no move.
 */
export function movesText<R extends GameId>(source: Table<R> | SeatView<R>): string;
export function movesText(source: AnyTable | SeatView<RulesetId>): string {
  const isView = typeof source === 'object' && source !== null && 'actions' in source;
  const actions = isView ? source.actions : legalActions(source);
  const { cities } = rulesetOf(isView ? source.table : source);
  return groupsOf(actions, ({ type }) => type)
    .flatMap((group) => linesOf(group, cities))
    .join('\n');
}

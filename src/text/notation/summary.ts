// The legal moves in a few lines: the notation, with braces for what can be chosen.
import { legalActions } from '../../engine/check.js';
import { rulesetOf } from '../../engine/readers.js';
import { distinct } from '../../model/collections.js';
import type { SeatView } from '../../model/seat.js';
import type { Table } from '../../model/state.js';
import type { GameId, RulesetId } from '../../model/games.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import { lineOf, notationOf, wordsFor } from './format.js';
import { partsOf, type Slot } from './grammar.js';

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
    (a, b) => Number(slots[b]?.expected === 'city') - Number(slots[a]?.expected === 'city'),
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

function oneOf(words: readonly string[], { expected }: Slot, cities: readonly string[]): string {
  const others = cities.filter((city) => !words.includes(city));
  if (words.length === 1) return words[0]!;
  if (
    expected !== 'city' ||
    words.some((word) => !cities.includes(word)) ||
    others.length + 2 >= words.length
  )
    return `{${words.join('|')}}`;
  return others.length > 0 ? `{any city but ${others.join('|')}}` : '{any city}';
}

function binomial(from: number, picks: number): number {
  return picks === 0 ? 1 : (binomial(from - 1, picks - 1) * Math.max(0, from)) / picks;
}

/** Lists of one length as a choice among their items: every order of a Forecast, or the sets of a cure. */
function listChoice(lists: Row, { list }: Slot): string {
  const first = lists[0]!;
  if (lists.length === 1) return first.join(' ');
  if (list === 'order') return `{in any order: ${first.join(' ')}}`;
  const items = distinct(lists.flat());
  const any = `any ${first.length} of: ${items.join(' ')}`;
  // A purple cure needs one of some cards. Those are the cards that go with any others.
  const needed = items.filter(
    (item) =>
      lists.filter((each) => each.includes(item)).length === binomial(items.length - 1, first.length - 1),
  );
  if (needed.length === items.length) return `{${any}}`;
  const withNeeded =
    binomial(items.length, first.length) - binomial(items.length - needed.length, first.length);
  if (withNeeded === lists.length) return `{${any}; at least one of: ${needed.join(' ')}}`;
  return `{${lists.map((each) => each.join(' ')).join('|')}}`;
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
  const slots = partsOf(type);
  const rows = actions.map((action) => slots.map((slot) => wordsFor(slot, action)));
  const listed = slots.findIndex(({ list }) => list);
  if (listed < 0) {
    return merged(rows, slots).map((row) =>
      lineOf(type, (slot, at) => (row[at]!.length > 0 ? [oneOf(row[at]!, slot, cities)] : [])),
    );
  }
  if (slots[listed]!.fields) return [`${type} ${cubeChoice(type, rows.flat())}`];
  return groupsOf(rows, (row) => row.map((words, at) => (at === listed ? words.length : words))).map(
    (group) =>
      lineOf(type, (slot, at) =>
        at === listed
          ? [
              listChoice(
                group.map((row) => row[at]!),
                slot,
              ),
            ]
          : group[0]![at]!,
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

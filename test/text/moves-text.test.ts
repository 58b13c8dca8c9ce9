import { apply, createPosition, InvalidInputError, rulesetOf, seatView } from 'pandemic-rules';
import { formatMove, movesText } from 'pandemic-rules/text';
import { expect, test } from 'vitest';
import { BRINK_MOVES } from './brink-games.js';
import { MOVES } from './games.js';

const subsets = (items, size) =>
  size === 0
    ? [[]]
    : items.flatMap((first, at) => subsets(items.slice(at + 1), size - 1).map((rest) => [first, ...rest]));

const orders = (items) =>
  items.length === 0
    ? [[]]
    : items.flatMap((first, at) => orders(items.toSpliced(at, 1)).map((rest) => [first, ...rest]));

/** What a pair of braces stands for, as a reader of English takes it. */
function meaning(choice, { cities, board }) {
  const [what, condition = ''] = choice.split('; ');
  const [head, list] = what.split(': ');
  if (head.startsWith('any city'))
    return cities.filter((city) => !head.split(/[ |]/).slice(3).includes(city));
  if (!list) return head.split('|');
  if (head === 'in any order') return orders(list.split(' ')).map((order) => order.join(' '));
  const [least, most = least] = head.match(/\d/g).map(Number);
  const holds = (set) => {
    if (condition.startsWith('at least one')) return set.some((card) => condition.split(' ').includes(card));
    const named = [...new Set(set.map((cube) => cube.split(' ')[0]))];
    const isLinked = (city) => named.some((other) => board[city].neighbors.includes(other));
    return !condition || named.length === 1 || named.every(isLinked);
  };
  return Array.from({ length: most - least + 1 }, (_, more) => least + more)
    .flatMap((size) => subsets(list.split(list.includes(',') ? ', ' : ' '), size))
    .filter(holds)
    .map((set) => set.join(' '));
}

function expand(line, ruleset) {
  const [braces, choice] = /\{(.*?)\}/.exec(line) ?? [];
  return braces
    ? meaning(choice, ruleset).flatMap((each) => expand(line.replace(braces, each), ruleset))
    : [line];
}

/** The cards of a cure and the cubes of an event can come in any order. */
const normal = (move) =>
  /^(\S+-cure|remote-treatment|rapid)/.test(move) ? move.split(' ').sort().join(' ') : move;

test('the lines stand for exactly the legal moves', () => {
  const moves = [...MOVES, ...BRINK_MOVES];
  for (const { before, legal } of moves.filter(
    ({ legal }, at) =>
      legal.length > 1 && (at % 4 === 0 || legal.some(({ type }) => type === 'rapid-vaccine-deployment')),
  )) {
    const meant = movesText(before)
      .split('\n')
      .flatMap((line) => expand(line, rulesetOf(before)));
    expect([...new Set(meant.map(normal))].sort()).toEqual(
      [...new Set(legal.map(formatMove).map(normal))].sort(),
    );
  }
});

const table = createPosition({
  players: [
    { role: 'dispatcher', hand: ['atlanta', 'essen', 'london', 'madrid', 'milan', 'paris'] },
    { role: 'medic', city: 'lima', hand: ['airlift', 'forecast'] },
  ],
  nextInfections: ['lima', 'paris', 'tokyo', 'osaka', 'cairo', 'essen'],
});

test('a Forecast is one line', () => {
  expect(movesText(apply(table, { type: 'forecast' }))).toMatch(
    /^arrange-forecast \{in any order:( [a-z]+){6}\}$/,
  );
});

test('a cure with a card to spare is one line', () => {
  expect(movesText(table)).toContain(
    '\ndiscover-cure blue {any 5 of: atlanta essen london madrid milan paris}\n',
  );
});

test("a seat's view has that seat's moves, and a spectator's none", () => {
  expect(movesText(seatView(table, 1))).toBe(
    'airlift p1 {any city but atlanta}\nairlift p2 {any city but lima}\nforecast',
  );
  expect(movesText(seatView(table, null))).toBe('');
});

test.each([null, 'base', {}])('%j is refused', (source) => {
  expect(() => movesText(source)).toThrow(InvalidInputError);
});

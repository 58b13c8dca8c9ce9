import {
  actorOf,
  actors,
  cardsToCure,
  check,
  cityOf,
  createGame,
  createPosition,
  cubesAt,
  decision,
  distance,
  handLimit,
  infectionRate,
  isRuleset,
  legalActions,
  rulesetOf,
  seatView,
  view,
} from 'pandemic-rules';
import { expect, test } from 'vitest';
import { errorOf, objectsIn } from '../support/index.js';

const HOT_ZONE = 'hot-zone-north-america';
const tableOf = (position) =>
  view(createPosition({ players: [{ role: 'medic' }, { role: 'researcher' }], ...position }));

test.each([
  ['base', [2, 2, 2, 3, 3, 4, 4, 4]],
  [HOT_ZONE, [2, 2, 3, 4]],
])('infectionRate follows the track of %s', (ruleset, track) => {
  expect(track.map((_, epidemics) => infectionRate(tableOf({ ruleset, epidemics })))).toEqual(track);
});

test('handLimit is 7, in Hot Zone 6, and under Limited Options 5', () => {
  expect(handLimit(tableOf({}))).toBe(7);
  expect(handLimit(tableOf({ ruleset: HOT_ZONE, crisis: 'planes-grounded' }))).toBe(6);
  expect(handLimit(tableOf({ ruleset: HOT_ZONE, crisis: 'limited-options' }))).toBe(5);
});

test("handLimit is that of a seat, by default the current player's", () => {
  const table = tableOf({ ruleset: 'on-the-brink', players: [{ role: 'archivist' }, { role: 'medic' }] });
  expect([handLimit(table), handLimit(table, 1), handLimit(seatView(table, 1).table, 0)]).toEqual([8, 7, 8]);
});

test('cubesAt counts each color on its own', () => {
  const table = tableOf({ cubes: { paris: { blue: 3, black: 1 } } });
  expect(['blue', 'yellow', 'black', 'red'].map((color) => cubesAt(table, 'paris', color))).toEqual([
    3, 0, 1, 0,
  ]);
});

test('cubesAt is 0 for a city or a color that the game does not have', () => {
  const table = tableOf({ ruleset: HOT_ZONE, cubes: { atlanta: { blue: 3 } } });
  expect([cubesAt(table, 'paris', 'blue'), cubesAt(table, 'atlanta', 'black')]).toEqual([0, 0]);
});

test.each([decision, legalActions, actors, check, actorOf])(
  '%o refuses a table with hidden hands',
  (read) => {
    const { table } = seatView(createGame({ seed: 1, players: 2 }), 0);
    expect(errorOf(() => read(table))).toMatchObject({ code: 'invalid-table', path: 'players' });
  },
);

test('isRuleset is true of the ruleset in play alone', () => {
  const state = createGame({ ruleset: HOT_ZONE, seed: 1, players: 2 });
  expect([isRuleset(state, HOT_ZONE), isRuleset(view(state), 'base')]).toEqual([true, false]);
});

test('rulesetOf gives one deeply frozen value, for a table or by id', () => {
  expect(rulesetOf(tableOf({ ruleset: HOT_ZONE }))).toBe(rulesetOf(HOT_ZONE));
  expect([...objectsIn(rulesetOf('base'))].every(Object.isFrozen)).toBe(true);
});

test("cityOf reads the given ruleset's board", () => {
  expect(cityOf('base', 'sao-paulo')).toMatchObject({ name: 'São Paulo', color: 'yellow' });
  expect(cityOf('base', 'atlanta').neighbors).toEqual(['chicago', 'miami', 'washington']);
  expect(cityOf(HOT_ZONE, 'atlanta').neighbors).toContain('indianapolis');
});

test('distance counts drives, across the Pacific too', () => {
  expect(['atlanta', 'chicago', 'tokyo'].map((to) => distance('base', 'atlanta', to))).toEqual([0, 1, 3]);
});

test('cardsToCure is five, and four for the Scientist or in Hot Zone', () => {
  const table = tableOf({ players: [{ role: 'medic' }, { role: 'scientist' }] });
  expect([cardsToCure(table, 0, 'blue'), cardsToCure(table, 1, 'blue')]).toEqual([5, 4]);
  expect(cardsToCure(tableOf({ ruleset: HOT_ZONE }), 0, 'blue')).toBe(4);
});

test('cardsToCure is six for the strain under Complex Molecular Structure, and five for the others', () => {
  const table = tableOf({
    ruleset: 'on-the-brink',
    challenges: ['virulent-strain'],
    epidemics: 1,
    strain: { color: 'red', cards: ['complex-molecular-structure'] },
  });
  expect([cardsToCure(table, 0, 'red'), cardsToCure(table, 0, 'blue')]).toEqual([6, 5]);
});

test.each([
  ['an unknown ruleset', () => rulesetOf('legacy'), /"legacy"/],
  ["another board's city", () => cityOf('base', 'dallas'), /"dallas"/],
  ['a key that every object inherits', () => cityOf('base', 'constructor'), /"constructor"/],
  ["another game's color", () => cardsToCure(tableOf({}), 0, 'purple'), /"purple"/],
  ['a seat that nobody has', () => handLimit(tableOf({}), 2), /2/],
  ['a misspelt destination', () => distance('base', 'atlanta', 'tokio'), /"tokio"/],
])('a reader refuses %s by name', (_, read, name) => {
  expect(errorOf(read)).toMatchObject({ code: 'invalid-argument', message: expect.stringMatching(name) });
});

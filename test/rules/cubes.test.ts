import { check, legalActions, step } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { after, base, drawing, GO, hotZone, infecting } from './scenes.js';

describe('outbreaks', () => {
  test('play stops at the first cube that is missing, with later neighbors untouched', () => {
    const full = ['atlanta', 'essen', 'london', 'madrid', 'milan', 'paris', 'montreal', 'new-york'];
    const cubes = Object.fromEntries(full.map((city) => [city, { blue: 3 }]));
    const { state, effects } = step(base({ ...infecting('atlanta'), cubes }), GO);
    expect(effects.map(({ type }) => type)).toEqual(['infection-card-drawn', 'outbreak', 'game-ended']);
    expect(state.outcome).toEqual({ result: 'lost', reason: 'cubes', color: 'blue' });
  });

  test("a loss on a turn's last infection card begins no new turn", () => {
    const state = base({ ...infecting('lima', 'paris'), cubes: { paris: { blue: 3 } }, outbreaks: 7 });
    expect(after(state, GO, GO)).toMatchObject({
      outcome: { reason: 'outbreaks' },
      turn: { number: 1, player: 0 },
    });
  });

  test('the turn remembers a city once, however often it breaks out in a color', () => {
    const cubes = { santiago: { yellow: 3 } };
    const state = after(
      base({ ...drawing('epidemic', 'paris'), bottomInfections: ['santiago'], cubes }),
      GO,
      GO,
      GO,
    );
    expect(state.outbreaks).toBe(2);
    expect(state.turn.brokeOut).toEqual([{ city: 'santiago', color: 'yellow' }]);
  });

  test('under one-outbreak-per-city-per-turn, a city stays spared after another has broken out', () => {
    const state = base({
      ...infecting('santiago', 'tokyo', 'lima'),
      houseRules: ['one-outbreak-per-city-per-turn'],
      epidemics: 3,
      cubes: { santiago: { yellow: 3 }, tokyo: { red: 3 }, lima: { yellow: 2 } },
    });
    expect(after(state, GO, GO, GO).outbreaks).toBe(3);
  });

  test('under one-outbreak-per-city-per-turn, a city that broke out still gains another color', () => {
    const state = base({
      ...infecting('atlanta', 'miami'),
      houseRules: ['one-outbreak-per-city-per-turn'],
      cubes: { atlanta: { blue: 3 }, miami: { yellow: 3 } },
    });
    expect(after(state, GO, GO).cubes.atlanta).toMatchObject({ blue: 3, yellow: 1 });
  });
});

test("an epidemic's cubes name it as their cause", () => {
  const { effects } = step(base({ ...drawing('epidemic', 'paris'), bottomInfections: ['lima'] }), GO);
  const cube = { type: 'cube-placed', city: 'lima', color: 'yellow', cause: 'epidemic', source: 'lima' };
  expect(effects.slice(-3)).toEqual([cube, cube, cube]);
});

test('no pawn but the Medic shields its city against a cured color', () => {
  const state = base({
    ...infecting('atlanta'),
    cubes: { atlanta: { blue: 1 } },
    diseases: { blue: 'cured' },
  });
  expect(after(state, GO).cubes.atlanta.blue).toBe(2);
});

describe('Remote Treatment', () => {
  const [dallasBlue, dallasRed] = ['blue', 'red'].map((color) => ({ city: 'dallas', color }));
  const [bostonRed, miamiBlue] = [
    { city: 'boston', color: 'red' },
    { city: 'miami', color: 'blue' },
  ];
  const holding = (position) => hotZone(position, { hand: ['remote-treatment'] });
  const scattered = () =>
    holding({ cubes: { dallas: { blue: 1, red: 1 }, boston: { red: 1 }, miami: { blue: 1 } } });
  const treating = (...cubes) => ({ type: 'remote-treatment', cubes });
  const listed = (state) => legalActions(state).filter(({ type }) => type === 'remote-treatment');

  test.each([
    ['of one city', dallasBlue, dallasRed],
    ['of one color', bostonRed, dallasRed],
    ['with nothing in common', bostonRed, miamiBlue],
  ])('takes two cubes %s in either order, and puts them by city and then color', (_, first, second) => {
    const verdict = { ok: true, action: treating(first, second) };
    expect(check(scattered(), treating(first, second))).toEqual(verdict);
    expect(check(scattered(), treating(second, first))).toEqual(verdict);
  });

  test('is listed once for each pair of cubes', () => {
    expect(listed(scattered())).toHaveLength(6);
    expect(listed(holding({ cubes: { dallas: { red: 2 }, miami: { blue: 1 } } }))).toEqual([
      treating(dallasRed, dallasRed),
      treating(dallasRed, miamiBlue),
    ]);
  });

  test('does not count cubes that have left the game as on the board', () => {
    const state = holding({ cubes: { dallas: { red: 1 } }, removed: { cubes: { red: 3 } } });
    expect(listed(state)).toEqual([treating(dallasRed)]);
    expect(check(state, treating(dallasRed, dallasRed))).toMatchObject({
      code: 'wrong-cube-count',
      params: { count: 1 },
    });
  });
});

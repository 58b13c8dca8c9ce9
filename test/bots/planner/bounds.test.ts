// Variants at the limits of what is accepted. Work is counted in steps, so the bound is tested without a clock.
import { check, createPosition } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { expect, test, vi } from 'vitest';
import { Scoring } from '../../../src/bots/planner/score/scoring.js';
import { Survival } from '../../../src/bots/planner/tactics/survival.js';

const COLORS = ['blue', 'yellow', 'black', 'red'];
const cities = Array.from({ length: 64 }, (_, at) => ({
  id: `c${at}`,
  name: `C${at}`,
  color: COLORS[at >> 4],
}));

test('a board with every link and every cube gets an answer within the stated work', () => {
  const state = createPosition({
    ruleset: 'custom',
    variant: {
      extends: 'hot-zone-north-america',
      actionsPerTurn: 12,
      cubesPerColor: 200,
      losingOutbreak: 99,
      board: {
        start: 'c0',
        cities,
        links: cities.flatMap((from, at) => cities.slice(at + 1).map((to) => [from.id, to.id])),
      },
    },
    cubes: Object.fromEntries(cities.map(({ id }) => [id, { blue: 3, yellow: 3, black: 3, red: 3 }])),
    players: [{ role: 'generalist', hand: ['remote-treatment'] }, { role: 'medic' }],
  });
  const spies = [vi.spyOn(Scoring.prototype, 'score'), vi.spyOn(Survival.prototype, 'outlives')];
  const action = plannerBot(1, { effort: 'low' }).choose(state);
  const [scored, futures] = spies.map((spy) => spy.mock.calls.length);
  for (const spy of spies) spy.mockRestore();
  expect(check(state, action).ok).toBe(true);
  // With 768 cubes and 2,016 links a step counts 27 times, and a decision at low effort has 1,350,000.
  expect(27 * (scored + 3 * futures)).toBeLessThan(1_350_000);
});

// Variants at the limits of what is accepted. Work is counted in steps, so the bound is tested without a clock.
import { check, createPosition } from 'pandemic-rules';
import { plannerBot } from 'pandemic-rules/bots';
import { expect, onTestFinished, test } from 'vitest';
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
  const calls = { score: 0, outlives: 0 };
  const counted = (prototype, name) => {
    const method = prototype[name];
    // A spy would keep the arguments of every call.
    prototype[name] = function (...args) {
      calls[name]++;
      return method.apply(this, args);
    };
    onTestFinished(() => void (prototype[name] = method));
  };
  counted(Scoring.prototype, 'score');
  counted(Survival.prototype, 'outlives');
  const action = plannerBot(1, { effort: 'low' }).choose(state);
  expect(check(state, action).ok).toBe(true);
  // With 768 cubes and 2,016 links a step counts 27 times, and a decision at low effort has 1,350,000.
  expect(27 * (calls.score + 3 * calls.outlives)).toBeLessThan(1_350_000);
});

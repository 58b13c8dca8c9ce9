import fc from 'fast-check';
import { apply, view } from 'pandemic-rules';
import { plannerBot, winChance } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { canWin, lastTurns, purpleTurns } from './brute-force.js';

/** Set PLANNER_RUNS to multiply the number of positions, and to allow richer ones. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);

const [EVENTS, ACTIONS] = RUNS > 1 ? [2, 4] : [1, 3];

test.each([
  ...['base', 'hot-zone-north-america', 'on-the-brink'].map((game) => [
    game,
    lastTurns(game, EVENTS, ACTIONS),
  ]),
  ['Mutation', purpleTurns(EVENTS, ACTIONS)],
])('in %s, the planner wins a last turn exactly when brute force does', (_, turns) => {
  const results = new Set();
  for (const start of fc.sample(turns, { seed: 1, numRuns: 15 * RUNS })) {
    const expected = canWin(start, 2000 * RUNS);
    if (expected === undefined) continue;
    results.add(expected);
    const bot = plannerBot(1, { effort: 'low' });
    let state = start;
    while (!state.outcome) state = apply(state, bot.choose(view(state)));
    expect([state.outcome.result === 'won', winChance(start)], JSON.stringify(start.players)).toEqual([
      expected,
      Number(expected),
    ]);
  }
  expect(results).toEqual(new Set([true, false]));
});

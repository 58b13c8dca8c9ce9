import fc from 'fast-check';
import { apply, view } from 'pandemic-rules';
import { plannerBot, winChance } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';
import { canWin, lastTurns } from './brute-force.js';

/** Set PLANNER_RUNS to multiply the number of positions, and to allow richer ones. */
const RUNS = Number(process.env.PLANNER_RUNS ?? 1);

test.each(['base', 'hot-zone-north-america'])(
  'in %s, the planner wins a last turn exactly when brute force does',
  (ruleset) => {
    const counts = { true: 0, false: 0, undefined: 0 };
    const turns = RUNS > 1 ? lastTurns(ruleset, 2, 4) : lastTurns(ruleset, 1, 3);
    for (const start of fc.sample(turns, { seed: 1, numRuns: 40 * RUNS })) {
      const expected = canWin(start, 4000 * RUNS);
      counts[expected]++;
      if (expected === undefined) continue;
      const bot = plannerBot(1, { effort: 'low' });
      let state = start;
      while (!state.outcome) state = apply(state, bot.choose(view(state)));
      expect([state.outcome.result === 'won', winChance(start)], JSON.stringify(start.players)).toEqual([
        expected,
        Number(expected),
      ]);
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThan(5);
  },
);

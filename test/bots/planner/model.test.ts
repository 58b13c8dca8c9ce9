import fc from 'fast-check';
import { apply, rulesetOf } from 'pandemic-rules';
import { Simulator } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { play as playMove } from '../../../src/bots/compact/play.js';
import { readTable } from '../../../src/bots/compact/read.js';
import { actionOf } from '../../../src/bots/compact/write.js';
import { begin, games, play } from '../../support/index.js';
import { chanceOf, moveFor } from './moves.js';

const RUNS = Number(process.env.PLANNER_RUNS ?? 1);

describe.each(['base', 'hot-zone-north-america'] as const)('the private model of %s', (ruleset) => {
  test('equals the Simulator after every action of a game', () => {
    const played = new Set();
    const property = fc.property(games(ruleset), (game) => {
      const simulator = new Simulator(begin(game.start));
      const model = readTable(simulator.table);
      for (const { action, effects } of play(game)) {
        playMove(model, moveFor(model, action), chanceOf(model, effects));
        simulator.apply(action);
        const expected = readTable(simulator.table);
        // The planner never looks at a lost game's board.
        if (simulator.table.outcome?.result === 'lost') expect(model.phase).toBe(expected.phase);
        else expect(model.fingerprint()).toBe(expected.fingerprint());
        played.add(action.type);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 * RUNS });
    expect(played).toEqual(new Set(rulesetOf(ruleset).actions));
  });

  test('writes each move as an action with the same result', () => {
    const property = fc.property(games(ruleset), (game) => {
      for (const { before, action, after } of play(game)) {
        if (action.type === 'continue') continue;
        const model = readTable(before);
        const result = apply(before, actionOf(model, moveFor(model, action)));
        expect(readTable(result).fingerprint()).toBe(readTable(after).fingerprint());
      }
    });
    fc.assert(property, { seed: 2, numRuns: 20 * RUNS });
  });
});

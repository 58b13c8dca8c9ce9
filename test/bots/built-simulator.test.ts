// The build gives the Simulator its own copy of the rules, without the checks for drafts. Other tests run the source.
import fc from 'fast-check';
import { apply, legalActions } from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { describe, expect, it } from 'vitest';
import { Simulator } from '../../dist/bots/index.js';
import { begin, games, play, states } from '../support/index.js';

const json = JSON.stringify;

describe('the built Simulator', () => {
  it('lists what legalActions lists and reaches what apply reaches', () => {
    const property = fc.property(games(), (game) => {
      let simulator = new Simulator(begin(game.start));
      for (const { legal, action, after } of play(game)) {
        expect(json(simulator.legalActions())).toBe(json(legal));
        simulator.apply(action);
        expect(json(simulator.snapshot())).toBe(json(after));
        if (after.tick % 7 === 0) simulator = simulator.clone();
      }
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  it('plays on after a redeal as apply does from the same sample', () => {
    const property = fc.property(states(), (start) => {
      const simulator = new Simulator(start);
      simulator.redeal(1);
      let state = sample(start, 1);
      while (!state.outcome) {
        const action = legalActions(state).at(-1);
        simulator.apply(action);
        state = apply(state, action);
      }
      expect(json(simulator.snapshot())).toBe(json(state));
    });
    fc.assert(property, { seed: 4, numRuns: 25 });
  });
});

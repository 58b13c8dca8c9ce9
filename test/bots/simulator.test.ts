import fc from 'fast-check';
import {
  apply,
  check,
  createGame,
  createPosition,
  IllegalActionError,
  legalActions,
  parseState,
  RulesError,
  view,
} from 'pandemic-rules';
import { sample, Simulator } from 'pandemic-rules/bots';
import { describe, expect, it } from 'vitest';
import { begin, FAMILIES, games, play, states } from '../support/index.js';

/** Every object and array within a value. */
function partsOf(value, found = new Set()) {
  if (typeof value !== 'object' || value === null) return found;
  found.add(value);
  for (const child of Object.values(value)) partsOf(child, found);
  return found;
}

const changeableShared = (a, b) => {
  const others = partsOf(b);
  return [...partsOf(a)].filter((part) => others.has(part) && !Object.isFrozen(part));
};

function playToEnd(simulator) {
  while (!simulator.table.outcome) simulator.apply(simulator.legalActions().at(-1));
}

const json = JSON.stringify;

describe.each(FAMILIES)('the Simulator in games of %s', (family) => {
  it('lists what legalActions lists and reaches what apply reaches, after every action and through clones', () => {
    const property = fc.property(games(family), (game) => {
      let simulator = new Simulator(begin(game.start));
      for (const { legal, action, after } of play(game)) {
        expect(json(simulator.legalActions())).toBe(json(legal));
        simulator.apply(action);
        expect(json(simulator.snapshot())).toBe(json(after));
        if (after.tick % 3 === 0) simulator = simulator.clone();
      }
      expect(simulator.legalActions()).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 8 });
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
    fc.assert(property, { seed: 4, numRuns: 8 });
  });
});

describe('Simulator', () => {
  it('refuses what check refuses, in the same words, and changes nothing', () => {
    const property = fc.property(states(), games(), fc.anything(), (state, game, junk) => {
      const simulator = new Simulator(state);
      for (const action of [junk, ...[...play(game)].map((move) => move.action)]) {
        const verdict = check(state, action);
        if (!verdict.ok) expect(() => simulator.apply(action)).toThrow(new IllegalActionError(verdict));
      }
      expect(json(simulator.snapshot())).toBe(json(state));
    });
    fc.assert(property, { seed: 2, numRuns: 8 });
  });

  it('shares nothing that can change with its source, its clones, its snapshots or its samples', () => {
    const property = fc.property(states(), (frozen) => {
      const source = JSON.parse(json(frozen));
      const simulator = new Simulator(source);
      const [clone, snapshot, dealt] = [simulator.clone(), simulator.snapshot(), sample(simulator.table, 1)];
      for (const other of [source, clone.table, snapshot, dealt])
        expect(changeableShared(simulator.table, other)).toEqual([]);
      const before = json([source, clone.snapshot(), snapshot, dealt]);
      playToEnd(simulator);
      expect(json([source, clone.snapshot(), snapshot, dealt])).toBe(before);
      expect([...partsOf(source)].filter(Object.isFrozen)).toEqual([]);
      expect([...partsOf(snapshot), ...partsOf(dealt)].filter((part) => !Object.isFrozen(part))).toEqual([]);
      playToEnd(clone);
      expect(json(clone.snapshot())).toBe(json(simulator.snapshot()));
    });
    fc.assert(property, { seed: 3, numRuns: 20 });
  });

  it("discards a cure's cards in id order, and leaves the action as it was", () => {
    const cards = ['paris', 'essen', 'milan', 'london'];
    const players = [{ role: 'scientist', hand: cards }, { role: 'medic' }];
    const simulator = new Simulator(createPosition({ players }));
    simulator.apply({ type: 'discover-cure', color: 'blue', cards });
    expect(simulator.table.playerDiscard).toEqual(['essen', 'london', 'milan', 'paris']);
    expect(cards).toEqual(['paris', 'essen', 'milan', 'london']);
  });

  it('keeps a live table with no secret', () => {
    const simulator = new Simulator(createGame({ seed: 1, players: 2, firstPlayer: 0 }));
    const { table } = simulator;
    simulator.apply({ type: 'drive', to: 'chicago' });
    expect(table.players[0].city).toBe('chicago');
    expect('secret' in table).toBe(false);
    expect(json(simulator)).not.toContain('playerDeck');
  });

  it('refuses to start from a view', () => {
    expect(() => new Simulator(view(createGame({ seed: 1, players: 2 })))).toThrow(/secret/);
  });
});

describe('sample', () => {
  it('gives a consistent state with the same table, whatever the true secret was', () => {
    const property = fc.property(states(), fc.nat(), (state, seed) => {
      const dealt = sample(view(state), seed);
      expect(json(view(dealt))).toBe(json(view(state)));
      expect(json(parseState(json(dealt)))).toBe(json(dealt));
      expect(json(sample(state, String(seed)))).toBe(json(dealt));
      expect(json(sample(sample(state, 'another secret'), seed))).toBe(json(dealt));
    });
    fc.assert(property, { seed: 4, numRuns: 26 });
  });

  it('is what a Simulator redeals in place', () => {
    const property = fc.property(states(), fc.nat(), (state, seed) => {
      const simulator = new Simulator(state);
      simulator.redeal(seed);
      expect(json(simulator.snapshot())).toBe(json(sample(state, seed)));
    });
    fc.assert(property, { seed: 5, numRuns: 10 });
  });

  it.each([undefined, null, NaN, {}])('refuses %s as a seed', (seed) => {
    expect(() => sample(createGame({ seed: 1, players: 2 }), seed)).toThrow(RulesError);
  });
});

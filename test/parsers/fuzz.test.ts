import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import {
  apply,
  check,
  createPosition,
  InvalidInputError,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  replay,
  view,
} from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { rulesFor } from '../../src/engine/guard.js';
import { stateShape } from '../../src/parsers/state-schema.js';
import { choose, FAMILIES, games, play, positions, states } from '../support/index.js';
import { damaged } from './damage.js';
import { fixture, FIXTURES } from './fixtures.js';

/** `FUZZ=50 npx vitest run test/parsers/fuzz --testTimeout=0` runs fifty times as long. */
const SCALE = Number(process.env.FUZZ ?? 1);

const SAVES = fc.sample(states(), { seed: 2, numRuns: 20 * SCALE });
const RECORDS = FIXTURES.map((name) => JSON.parse(fixture(name, 'record'))).map((record) => ({
  ...record,
  actions: record.actions.slice(0, 20),
}));

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof InvalidInputError) return undefined;
    throw error;
  }
}

/** Each input is refused with an InvalidInputError, or plays to an end that can be saved. Both must occur. */
function fuzz(inputs: fc.Arbitrary<unknown>, runs: number, open: (input: unknown) => unknown) {
  const fates = new Set();
  fc.assert(
    fc.property(inputs, fc.nat(9999), (input, choice) => {
      let state = attempt(() => open(input));
      fates.add(Boolean(state));
      if (!state) return;
      for (let count = 0; !state.outcome; count++) {
        expect(count).toBeLessThan(1000);
        if (count < 3) parseState(state);
        state = apply(state, choose(state, count < 12 ? choice * (count + 1) : 0));
      }
      expect(JSON.stringify(parseState(state))).toBe(JSON.stringify(state));
    }),
    { seed: 1, numRuns: runs * SCALE },
  );
  expect(fates).toEqual(new Set([true, false]));
}

describe.each(FAMILIES)('in %s', (family) => {
  const saves = fc.sample(states(family), { seed: 2, numRuns: 8 * SCALE });

  test('damaged states', () => fuzz(damaged(saves), 100, parseState));

  test('damaged tables', () =>
    fuzz(damaged(saves.map((state) => view(state))), 50, (input) => sample(parseTable(input), 1)));

  test('damaged positions', () =>
    fuzz(damaged(fc.sample(positions(family), { seed: 2, numRuns: 8 * SCALE })), 40, createPosition));

  test("the quick reading of a state accepts exactly what the shape's schema does", () => {
    const verdicts = saves.slice(0, 4).flatMap((state) => {
      const { schema, read } = stateShape(rulesFor(state));
      // The variant is checked apart, when the rules are compiled from it.
      return fc
        .sample(damaged([state]), { seed: 1, numRuns: 25 * SCALE })
        .filter(({ settings }) => isDeepStrictEqual(settings?.variant, state.settings.variant))
        .map((value) => [attempt(() => read(value, 'invalid-state')) === value, v.is(schema, value)]);
    });
    expect(new Set(verdicts.map(String))).toEqual(new Set(['true,true', 'false,false']));
  });
});

test('damaged records', () => fuzz(damaged(RECORDS), 200, (input) => replay(parseRecord(input))));

test('positions in the middle of a turn', () => {
  const threats = ['epidemic', 'hot-spot', 'logistics-failure', 'unacceptable-losses', 'limited-options'];
  const turn = fc.record(
    {
      phase: fc.constantFrom('draw', 'choose-crisis', 'crisis', 'epidemic', 'intensify', 'infect'),
      pending: fc.array(fc.constantFrom(...threats), { maxLength: 2 }),
      infectSteps: fc.constantFrom(1, 1, 2),
      infected: fc.constantFrom(0, 0, 1),
    },
    { requiredKeys: ['phase'] },
  );
  fuzz(
    fc.tuple(positions(), turn).map(([position, turn]) => ({ ...position, turn })),
    200,
    createPosition,
  );
});

test('saves with a damaged byte', () => {
  const bytes = fc
    .noBias(fc.tuple(fc.constantFrom(...SAVES), fc.nat(99_999), fc.nat(255)))
    .map(([state, at, byte]) => {
      const text = Buffer.from(JSON.stringify(state));
      // Few bytes can change and leave a game, so some damage is aimed at the generator's digits.
      const place = at % 20 === 0 ? text.indexOf('"rng"') + 12 : at % text.length;
      text[place] = at % 2 ? byte : text[place] ^ 1;
      return text;
    });
  fuzz(bytes, 200, parseState);
});

test('parseAction refuses a damaged action exactly when check finds no action in it', () => {
  const moves = fc.sample(games('base'), { seed: 2, numRuns: 6 }).flatMap((game) => [...play(game)]);
  const actions = [...new Map(moves.map(({ action }) => [action.type, action])).values()];
  const table = createPosition({
    players: ['medic', 'scientist', 'dispatcher', 'researcher', 'operations-expert'].map((role) => ({
      role,
    })),
    variant: { startingHand: { 5: 2 } },
  });
  fc.assert(
    fc.property(damaged(actions), (action) => {
      // Only `check` takes a field that is null as left out.
      fc.pre(!Object.values(Object(action)).includes(null));
      const noAction = ['malformed-action', 'not-in-ruleset', 'not-a-city-card'].includes(
        check(table, action).code,
      );
      expect(attempt(() => parseAction(action, 'base')) === undefined).toBe(noAction);
    }),
    { seed: 1, numRuns: 1000 * SCALE },
  );
});

import fc from 'fast-check';
import { check, createGame, createPosition, legalActions, rulesetIds, view } from 'pandemic-rules';
import { evaluate, greedyBot, playGame, randomBot, rolloutBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { games, statesOf } from '../support/index.js';
import { otherStates } from './other-games.js';

const STATES = rulesetIds
  .flatMap((ruleset) => fc.sample(games(ruleset), { seed: 2, numRuns: 6 }))
  .flatMap(statesOf)
  .concat(otherStates());

describe.each([
  ['randomBot', randomBot],
  ['greedyBot', greedyBot],
  ['rolloutBot', rolloutBot],
])('%s', (_, makeBot) => {
  test('one bot answers any table of any ruleset, and refuses a finished game', () => {
    const bot = makeBot(1);
    for (const state of STATES) {
      if (state.outcome)
        expect(() => bot.choose(view(state))).toThrow(expect.objectContaining({ code: 'game-over' }));
      else expect(check(state, bot.choose(view(state))).ok).toBe(true);
    }
  });

  test('a seed decides its play', () => {
    const actions = (seed) => playGame(makeBot(seed), { seed: 1, players: 2 }).record.actions;
    expect(actions(1)).toEqual(actions('1'));
    expect(actions(1)).not.toEqual(actions(2));
  });

  test.each([undefined, NaN, {}])('refuses the seed %s', (seed) => {
    expect(() => makeBot(seed)).toThrow(expect.objectContaining({ code: 'invalid-argument', path: 'seed' }));
  });
});

test('randomBot picks evenly', () => {
  const state = createGame({ seed: 1, players: ['medic', 'scientist'], events: [] });
  const legal = legalActions(state).map((action) => JSON.stringify(action));
  const bot = randomBot(1);
  const picks = Array.from({ length: 300 * legal.length }, () => JSON.stringify(bot.choose(state)));
  for (const action of legal)
    expect(Math.abs(picks.filter((pick) => pick === action).length - 300)).toBeLessThan(75);
});

describe('greedyBot', () => {
  const BLUE = ['paris', 'essen', 'milan', 'london', 'madrid'];
  const choice = (player, more = {}, teammate = {}) =>
    greedyBot(1).choose(
      createPosition({
        players: [
          { role: 'dispatcher', ...player },
          { role: 'medic', city: 'sydney', ...teammate },
        ],
        ...more,
      }),
    );

  test('cures when it can, and heads for a station when it has the cards', () => {
    expect(choice({ hand: BLUE }, { cubes: { atlanta: { blue: 3 } } }).type).toBe('discover-cure');
    expect(choice({ hand: BLUE, city: 'bogota' })).toEqual({ type: 'drive', to: 'miami' });
  });

  test('treats the fullest color here, or goes to the fullest city', () => {
    expect(choice({}, { cubes: { atlanta: { blue: 1, red: 3 } } })).toEqual({ type: 'treat', color: 'red' });
    expect(choice({}, { cubes: { chicago: { blue: 1 }, miami: { yellow: 3 } } })).toEqual({
      type: 'drive',
      to: 'miami',
    });
  });

  test('gives a card to its collector, and discards one that fits no set', () => {
    const gift = choice({ hand: ['atlanta'] }, {}, { city: 'atlanta', hand: BLUE.slice(1) });
    expect(gift).toEqual({ type: 'share-knowledge', card: 'atlanta', giver: 0, taker: 1 });
    expect(choice({ hand: [...BLUE, 'tokyo', 'lima', 'osaka'] })).toEqual({ type: 'discard', card: 'lima' });
  });

  test.each(rulesetIds)('wins Introductory games of %s', (ruleset) => {
    expect(
      evaluate(greedyBot, { ruleset, players: 2, difficulty: 'introductory', seeds: { from: 1, to: 6 } })
        .wins,
    ).toBeGreaterThan(0);
  });
});

test('rolloutBot finds a cure a game where randomBot finds next to none', () => {
  const options = { players: 2, difficulty: 'introductory', seeds: { from: 1, to: 10 } };
  expect(evaluate(rolloutBot, options).cures).toBeGreaterThan(10 + evaluate(randomBot, options).cures);
});

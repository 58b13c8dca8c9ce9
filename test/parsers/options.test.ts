import fc from 'fast-check';
import { createGame, parseOptions, rulesetOf } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { FAMILIES, gameOptions } from '../support/index.js';
import { expectRefusal } from './refusal.js';

const HOT_ZONE = 'hot-zone-north-america';
const deal = (options = {}) => createGame({ seed: 1, players: 2, ...options });

describe('createGame', () => {
  test('deals the base game at Standard, with all events and no house rule', () => {
    expect(deal()).toMatchObject({ format: 1, ruleset: 'base', revision: 1, tick: 0, turn: { number: 1 } });
    expect(deal().settings).toEqual({
      difficulty: 'standard',
      epidemics: 5,
      events: ['airlift', 'forecast', 'government-grant', 'one-quiet-night', 'resilient-population'],
      crises: [],
      houseRules: [],
    });
  });

  test("takes 1 and '1' as one seed, and another seed as another deal", () => {
    expect(deal({ seed: '1' })).toEqual(deal());
    expect(deal({ seed: 2 }).secret).not.toEqual(deal().secret);
  });

  test('keeps the seed out of the state', () => {
    expect(JSON.stringify(deal({ seed: 'swordfish' }))).not.toContain('swordfish');
  });

  test('takes an option set to undefined as absent, and lists in any order', () => {
    expect(deal({ ruleset: undefined, epidemics: undefined, other: undefined })).toEqual(deal());
    expect(deal({ events: ['forecast', 'airlift'] })).toEqual(deal({ events: ['airlift', 'forecast'] }));
  });

  test("puts epidemics in the place of the difficulty's", () => {
    const { settings, secret } = deal({ difficulty: 'heroic', epidemics: 2 });
    expect(settings).toMatchObject({ difficulty: null, epidemics: 2 });
    expect(secret.playerDeck.filter((card) => card === 'epidemic')).toHaveLength(2);
  });

  test('seats named roles, gives the others different ones, and lets firstPlayer start', () => {
    const { players, turn } = deal({
      ruleset: HOT_ZONE,
      players: ['random', 'medic', 'random', 'random'],
      firstPlayer: 3,
    });
    expect([players[1].role, turn.player]).toEqual(['medic', 3]);
    expect(players.map(({ role }) => role).sort()).toEqual(rulesetOf(HOT_ZONE).roles);
  });

  test('neither freezes nor keeps its options', () => {
    const events = ['airlift'];
    const state = deal({ events });
    events.push('forecast');
    expect(state.settings.events).toEqual(['airlift']);
  });

  test.each([
    [{ seed: undefined }, 'seed', 'is missing'],
    [{ seed: NaN }, 'seed', 'a finite number'],
    [{ seed: Infinity }, 'seed', 'a finite number'],
    [{ seed: null }, 'seed', 'but found null'],
    [{ players: undefined }, 'players', 'is missing'],
    [{ players: 5 }, 'players', '2, 3 or 4'],
    [{ players: '2' }, 'players', 'but found "2"'],
    [{ players: ['medic'] }, 'players', 'a list of 2 to 4'],
    [{ players: ['medic', 'Scientist'] }, 'players.1', 'but found "Scientist"'],
    [{ players: ['medic', 'generalist'] }, 'players.1', 'a role of Pandemic'],
    [{ players: ['medic', 'random', 'medic'] }, 'players.2', 'is also at players.0'],
    [{ dificulty: 'heroic' }, 'dificulty', 'is not a key'],
    [{ difficulty: 'easy' }, 'difficulty', 'introductory, standard, heroic'],
    [{ ruleset: 'legacy' }, 'ruleset', `base, ${HOT_ZONE}`],
    [{ epidemics: -1 }, 'epidemics', 'from 0 to 7'],
    [{ epidemics: 8 }, 'epidemics', 'from 0 to 7'],
    [{ ruleset: HOT_ZONE, epidemics: 3 }, 'epidemics', 'no such option'],
    [{ events: ['borrowed-time'] }, 'events.0', 'an event of Pandemic'],
    [{ events: ['airlift', 'airlift'] }, 'events.1', 'is also at events.0'],
    [{ crises: ['hot-spot'] }, 'crises.0', 'there is none'],
    [
      { ruleset: HOT_ZONE, crises: ['hot-spot', 'hot-spot'] },
      'crises',
      'standard takes 3 crises, but the set has 2',
    ],
    [{ ruleset: HOT_ZONE, crises: Array(21).fill('hot-spot') }, 'crises', 'at most 20'],
    [{ firstPlayer: 2 }, 'firstPlayer', 'no seat 2 among 2 players'],
    [{ firstPlayer: 0.5 }, 'firstPlayer', 'a whole number'],
    [{ houseRules: 'last-infection-rate-loses' }, 'houseRules', 'expected a list'],
    [{ ruleset: HOT_ZONE, houseRules: ['last-infection-rate-loses'] }, 'houseRules.0', 'a house rule of'],
  ])('refuses %j', (options, path, cause) =>
    expectRefusal(() => deal(options), 'invalid-options', path, cause),
  );

  test.each([[undefined], [null], ['base'], [[]]])('refuses %j for options', (options) => {
    expectRefusal(() => createGame(options), 'invalid-options', '', 'expected an object');
  });
});

describe('parseOptions', () => {
  test.each(FAMILIES)('opens options of %s, which deal the same game', (family) => {
    for (const options of fc.sample(gameOptions(family), { seed: 1, numRuns: 8 })) {
      const text = `\uFEFF${JSON.stringify(options, null, 2).replaceAll('\n', '\r\n')}`;
      expect(createGame(parseOptions(Buffer.from(text)))).toEqual(createGame(options));
    }
  });

  test.each([
    ['{"seed": 1, "players": 2, "seed": 2}', undefined, 'invalid-json', '', '"seed" is given twice'],
    ['{"seed": 1,\n"players": 2,}', undefined, 'invalid-json', '', 'line 2, column 14'],
    ['{"seed": 1, "players": 7}', undefined, 'invalid-options', 'players', '2, 3 or 4'],
    ['{"seed": 1, "players": 2}', HOT_ZONE, 'invalid-options', 'ruleset', 'found "base"'],
  ])('refuses %s (%s)', (text, game, code, path, cause) =>
    expectRefusal(() => parseOptions(text, game), code, path, cause),
  );
});

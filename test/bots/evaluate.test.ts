import { createGame, createPosition, legalActions, replay, view } from 'pandemic-rules';
import { compare, evaluate, greedyBot, mergeEvaluations, randomBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { ISLES, OTHER_GAMES } from './other-games.js';

const GAME = { ruleset: 'hot-zone-north-america', players: 2, difficulty: 'introductory' };
const run = (from, to, options = GAME, bot = randomBot) => evaluate(bot, { ...options, seeds: { from, to } });
const fault = (path) => expect.objectContaining({ name: 'InvalidInputError', path });

describe('evaluate', () => {
  test('counts the games that it played', () => {
    const played = [];
    const result = evaluate(greedyBot, { ...GAME, seeds: { from: 3, to: 14 } }, (game) => played.push(game));
    const endings = played.map(({ state }) => state.outcome.reason ?? 'won');
    const count = (ending) => endings.filter((each) => each === ending).length;
    expect(played.map(({ record }) => record.options.seed)).toEqual([
      3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14,
    ]);
    expect(result).toMatchObject({
      games: 12,
      wins: count('won'),
      winRate: count('won') / 12,
      losses: {
        outbreaks: count('outbreaks'),
        cubes: count('cubes'),
        'player-deck': count('player-deck'),
        'infection-rate': 0,
      },
      cures: played.flatMap(({ record }) => record.actions).filter(({ type }) => type === 'discover-cure')
        .length,
    });
    expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
  });

  test('deals what createGame deals from the same options', () => {
    const options = {
      players: ['medic', 'random'],
      epidemics: 7,
      events: ['forecast', 'airlift'],
      firstPlayer: 1,
      houseRules: ['last-infection-rate-loses'],
    };
    const dealt = [];
    for (const each of [options, { players: 3 }])
      evaluate(randomBot, { ...each, seeds: { from: 5, to: 5 } }, ({ record }) =>
        dealt.push(replay({ ...record, actions: [] })),
      );
    expect(dealt).toEqual([createGame({ ...options, seed: 5 }), createGame({ players: 3, seed: 5 })]);
  });

  test.each(OTHER_GAMES)('deals and merges $ruleset with $players as createGame would', (options) => {
    const dealt = [];
    const parts = [1, 2].map((seed) =>
      evaluate(randomBot, { ...options, seeds: { from: seed, to: seed } }, ({ record }) =>
        dealt.push(replay({ ...record, actions: [] })),
      ),
    );
    expect(dealt).toEqual([1, 2].map((seed) => createGame({ ...options, seed })));
    expect(mergeEvaluations(JSON.parse(JSON.stringify(parts)))).toStrictEqual(run(1, 2, options));
  });

  test("makes a bot for each game, from a seed that is not the game's", () => {
    const calls = [];
    run(0, 9, GAME, (...args) => (calls.push(args), randomBot(args[0])));
    expect(new Set(calls.flat()).size).toBe(10);
    expect(calls.every((args) => args.length === 1 && args[0] > 9)).toBe(true);
  });

  test('names the seed of an illegal action', () => {
    const second = JSON.stringify(view(createGame({ ...GAME, seed: 2 })));
    const bot = (seed) => ({
      choose: (table) => (JSON.stringify(table) === second ? null : randomBot(seed).choose(table)),
    });
    expect(() => run(1, 3, GAME, bot)).toThrow(
      expect.objectContaining({ code: 'illegal-bot-action', seed: 2 }),
    );
  });

  test.each([
    [{ seeds: undefined }, 'seeds'],
    [{ seeds: 100 }, 'seeds'],
    [{ seeds: { from: 2, to: 1 } }, 'seeds.to'],
    [{ seeds: { from: -1, to: 1 } }, 'seeds.from'],
    [{ seeds: { from: 1, to: Infinity } }, 'seeds.to'],
    [{ seeds: { from: 0, to: 333_333 }, bySeed: true }, 'seeds'],
    [{ seed: 1 }, 'seed'],
    [{ players: 5 }, 'players'],
    [{ dificulty: 'heroic' }, 'dificulty'],
  ])('refuses %j', (change, path) => {
    expect(() => evaluate(randomBot, { ...GAME, seeds: { from: 1, to: 1 }, ...change })).toThrow(fault(path));
  });

  test('refuses arguments of the wrong kind', () => {
    expect(() => run(1, 1, GAME, randomBot(1))).toThrow(fault('makeBot'));
    expect(() => run(1, 1, GAME, () => null)).toThrow(fault('bot'));
    expect(() => evaluate(randomBot)).toThrow(fault(''));
    expect(() => evaluate(randomBot, { ...GAME, seeds: { from: 1, to: 1 } }, true)).toThrow(fault('onGame'));
  });
});

describe('from a position', () => {
  const position = {
    players: [{ role: 'scientist', hand: ['paris', 'essen', 'milan', 'london'] }, { role: 'medic' }],
    diseases: { red: 'cured', black: 'cured', yellow: 'cured' },
    cubes: { tokyo: { red: 1 }, cairo: { black: 1 }, lima: { yellow: 1 } },
  };

  test('each seed shuffles what it leaves open, and gives the bot other luck', () => {
    const [starts, botSeeds] = [[], new Set()];
    evaluate(
      (seed) => (botSeeds.add(seed), greedyBot(seed)),
      { position: { ...position, seed: 'replaced' }, seeds: { from: 1, to: 3 } },
      ({ record }) => starts.push(replay({ ...record, actions: [] })),
    );
    expect(starts).toEqual([1, 2, 3].map((seed) => createPosition({ ...position, seed })));
    expect([...botSeeds].filter((seed) => seed > 3)).toHaveLength(3);
  });

  test('counts only the cures that the bot found', () => {
    expect(run(1, 3, { position }, greedyBot)).toMatchObject({ options: { position }, wins: 3, cures: 3 });
  });

  test('compares, and merges with the same position alone', () => {
    const idle = () => ({
      choose: (table) => legalActions(table).findLast(({ type }) => type !== 'discover-cure'),
    });
    expect(compare(greedyBot, idle, { position, seeds: { from: 1, to: 2 } })).toMatchObject({
      onlyA: 2,
      onlyB: 0,
    });
    const reordered = {
      cubes: Object.fromEntries(Object.entries(position.cubes).reverse()),
      diseases: position.diseases,
      players: position.players,
    };
    const parts = JSON.parse(JSON.stringify([run(1, 1, { position }), run(2, 2, { position: reordered })]));
    expect(mergeEvaluations(parts)).toStrictEqual(run(1, 2, { position }));
    expect(() =>
      mergeEvaluations([parts[0], run(2, 2, { position: { ...position, outbreaks: 1 } })]),
    ).toThrow(fault('evaluations.1.options.position'));
  });

  test.each([
    [{ position, players: 2 }, 'players'],
    [{ position: 7 }, 'position'],
    [{ position: { ...position, stations: ['atlantis'] } }, 'position.stations.0'],
  ])('refuses bad input at its place', (options, path) => {
    expect(() => run(1, 1, options)).toThrow(fault(path));
  });
});

describe('mergeEvaluations', () => {
  test('any split of the seeds, in any order and through JSON, gives the result of one run', () => {
    const part = (from, to) => JSON.parse(JSON.stringify(run(from, to, GAME, greedyBot)));
    const gapped = mergeEvaluations([part(6, 8), part(1, 2)]);
    expect(gapped.seeds).toEqual([
      { from: 1, to: 2 },
      { from: 6, to: 8 },
    ]);
    expect(JSON.stringify(mergeEvaluations([part(3, 5), gapped]))).toBe(JSON.stringify(part(1, 8)));
  });

  test.each([
    [81, 263],
    [1, 29],
    [0, 20],
    [20, 20],
    [0, 1],
  ])('the interval of %i in %i ends 1.96 standard errors away', (wins, games) => {
    const losses = { outbreaks: games - wins, cubes: 0, 'player-deck': 0, 'infection-rate': 0 };
    const { interval } = mergeEvaluations([
      { ...run(1, 1), seeds: [{ from: 1, to: games }], games, wins, losses },
    ]);
    // Wilson's definition: the error is that of the rate at the end, not of the rate observed.
    const errorsAway = (rate) => (rate - wins / games) / Math.sqrt((rate * (1 - rate)) / games);
    if (wins === 0) expect(interval.low).toBe(0);
    else expect(errorsAway(interval.low)).toBeCloseTo(-1.96, 3);
    if (wins === games) expect(interval.high).toBe(1);
    else expect(errorsAway(interval.high)).toBeCloseTo(1.96, 3);
  });

  test('two spellings of one setting merge', () => {
    const spelt = {
      players: ['random', 'random'],
      difficulty: 'standard',
      ruleset: 'base',
      events: ['forecast', 'airlift'],
    };
    expect(
      mergeEvaluations([run(1, 1, { players: 2, events: ['airlift', 'forecast'] }), run(2, 2, spelt)]).games,
    ).toBe(2);
  });

  test('a board merges with itself in another order, and with no other variant or challenge', () => {
    const isles = (seed, variant) => run(seed, seed, { ruleset: 'custom', players: 2, variant });
    const board = {
      ...ISLES.board,
      cities: ISLES.board.cities.toReversed(),
      links: ISLES.board.links.map((link) => link.toReversed()),
    };
    expect(mergeEvaluations([isles(1, ISLES), isles(2, { ...ISLES, board })]).games).toBe(2);
    expect(() => mergeEvaluations([isles(1, ISLES), isles(2, { ...ISLES, handLimit: 6 })])).toThrow(
      fault('evaluations.1.options.variant'),
    );
    const brink = (seed, more) => run(seed, seed, { ruleset: 'on-the-brink', players: 2, ...more });
    expect(() => mergeEvaluations([brink(1), brink(2, { challenges: ['mutation'] })])).toThrow(
      fault('evaluations.1.options.challenges'),
    );
  });

  test('refuses a seed that would count twice', () => {
    expect(() => mergeEvaluations([run(3, 4), run(1, 3)])).toThrow(
      'evaluations.0.seeds: seed 3 would count twice',
    );
  });

  test.each([
    { players: 3 },
    { difficulty: 'heroic' },
    { events: [] },
    { crises: [] },
    { firstPlayer: 0 },
    { ruleset: 'base' },
    { houseRules: ['one-cube-per-city-per-chain'] },
  ])('refuses a part with %j', (change) => {
    const parts = [run(1, 1), run(2, 2, { ...GAME, ...change })];
    expect(() => mergeEvaluations(parts)).toThrow(fault(`evaluations.1.options.${Object.keys(change)}`));
  });

  test('refuses what evaluate cannot have given', () => {
    const good = run(1, 2);
    for (const value of [[], good, undefined])
      expect(() => mergeEvaluations(value)).toThrow(fault('evaluations'));
    for (const [part, path] of [
      [null, ''],
      [{ ...good, wins: 1 }, '.games'],
      [{ ...good, seeds: [] }, '.games'],
      [{ ...good, wins: '0' }, '.wins'],
      [{ ...good, options: { players: 9 } }, '.options'],
    ])
      expect(() => mergeEvaluations([part])).toThrow(fault(`evaluations.0${path}`));
  });
});

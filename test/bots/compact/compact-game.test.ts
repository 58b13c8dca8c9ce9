import {
  apply,
  createGame,
  createPosition,
  IllegalActionError,
  legalActions,
  parseTable,
  RulesError,
  seatView,
  view,
} from 'pandemic-rules';
import { CompactGame, stateKey } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const out = new Int32Array(CompactGame.maxMoves);
const deal = (seed = 1) => view(createGame({ seed, players: ['medic', 'scientist', 'researcher'] }));
const ending = (game) => (game.playRandomly(), stateKey(game.toTable()));

describe('a copy', () => {
  test('draws the same cards until it is reseeded, and leaves the original alone', () => {
    const game = new CompactGame(deal(), 7);
    const same = ending(game.clone());
    expect(ending(new CompactGame(deal(2)).copyFrom(game))).toBe(same);
    const other = game.clone();
    other.reseed(8);
    expect(ending(other)).not.toBe(same);
    expect(stateKey(game.toTable())).toBe(stateKey(deal()));
    expect(ending(game)).toBe(same);
  });

  test('is left alone by an original that has drawn before', () => {
    const game = new CompactGame(deal());
    for (const type of ['pass', 'continue']) game.play(game.toMove({ type }));
    const copy = game.clone();
    const key = stateKey(copy.toTable());
    game.playRandomly();
    expect(stateKey(copy.toTable())).toBe(key);
  });
});

test('the hash is equal for a transposition, and differs for each other position of a turn', () => {
  const hashes = new Map();
  const visit = (game, depth) => {
    const key = stateKey(game.toTable());
    expect(hashes.get(key) ?? game.hash()).toBe(game.hash());
    expect(Number.isSafeInteger(game.hash())).toBe(true);
    hashes.set(key, game.hash());
    for (const move of depth > 0 ? out.slice(0, game.legalMoves(out)) : []) {
      const next = game.clone();
      next.play(move);
      visit(next, depth - 1);
    }
  };
  visit(
    new CompactGame(
      createPosition({
        players: [
          { role: 'medic', hand: ['paris', 'lima'] },
          { role: 'researcher', hand: ['essen'] },
        ],
      }),
    ),
    3,
  );
  expect(hashes.size).toBeGreaterThan(50);
  expect(new Set(hashes.values()).size).toBe(hashes.size);
});

test('every bit of the hash is set half the time, and flips half the time when a move is played', () => {
  const hashes = new Set();
  const flips = [];
  for (let seed = 0; hashes.size < 4000; seed++) {
    const game = new CompactGame(deal(seed), seed);
    for (let step = 0; !game.result; step++) {
      const before = BigInt(game.hash());
      hashes.add(before);
      game.play(out[(seed + 7 * step) % game.legalMoves(out)]);
      flips.push(before ^ BigInt(game.hash()));
    }
  }
  // No position of a game comes twice, so each has a hash of its own.
  expect(hashes.size).toBe(flips.length);
  for (const values of [[...hashes], flips]) {
    for (let bit = 0n; bit < 53n; bit++) {
      const set = values.filter((value) => (value >> bit) & 1n).length;
      // Four standard deviations.
      expect(Math.abs(set - values.length / 2), `bit ${bit}`).toBeLessThan(2 * Math.sqrt(values.length));
    }
  }
});

describe('playRandomly picks evenly among the legal moves', () => {
  const cubes = { blue: 1, red: 1, black: 1, yellow: 1 };
  const far = { role: 'scientist', city: 'lima' };

  // The deck is empty and one action is left, so the end shows the move.
  test.each([
    // Three drives, 47 charter flights, four Treats and the pass.
    [55, { players: [{ role: 'medic', hand: ['atlanta'] }, far], cubes: { atlanta: cubes } }],
    // Five drives, three direct flights, two Treats and the pass.
    [
      11,
      {
        players: [{ role: 'medic', city: 'paris', hand: ['essen', 'cairo', 'osaka'] }, far],
        cubes: { paris: { blue: 2, red: 1 } },
      },
    ],
    // The card in hand cannot be played, and the Troubleshooter keeps the other.
    [
      7,
      {
        ruleset: 'on-the-brink',
        players: [
          { role: 'troubleshooter', city: 'paris', hand: ['rapid-vaccine-deployment', 'osaka'] },
          far,
        ],
      },
    ],
  ])('of which there are %i', (moves, position) => {
    const start = createPosition({ ...position, turn: { actionsLeft: 1 }, playerDeckSize: 0 });
    const ends = legalActions(start).map((action) => apply(apply(start, action), { type: 'continue' }));
    const counts = new Map(ends.map((end) => [new CompactGame(end).hash(), 0]));
    expect(counts.size).toBe(moves);
    const root = new CompactGame(start);
    for (let seed = 0; seed < moves * 400; seed++) {
      const game = root.clone();
      game.reseed(seed);
      game.playRandomly();
      counts.set(game.hash(), counts.get(game.hash()) + 1);
    }
    // Four standard deviations.
    for (const count of counts.values()) expect(Math.abs(count - 400)).toBeLessThan(80);
  });
});

test('the readers tell the position', () => {
  const game = new CompactGame(
    createPosition({
      players: [{ role: 'medic', city: 'lima', hand: ['paris', 'essen', 'airlift'] }, { role: 'scientist' }],
      cubes: { lima: { yellow: 2 }, tokyo: { red: 1 } },
      diseases: { red: 'cured' },
      stations: ['atlanta', 'lima'],
      outbreaks: 3,
    }),
  );
  const [lima, paris, chicago] = ['lima', 'paris', 'chicago'].map((id) => game.cityNumber(id));
  expect(game).toMatchObject({ result: null, seats: 2, player: 0, actionsLeft: 4, outbreaks: 3, cures: 1 });
  expect([game.cityId(game.pawn(0)), game.cities().length, game.colorOf(lima)]).toEqual(['lima', 48, 1]);
  expect([game.handSize(0), game.cardsOfColor(0, 0), game.holds(0, paris), game.holds(1, paris)]).toEqual([
    3,
    2,
    true,
    false,
  ]);
  expect([game.cubes(lima, 1), game.supply(1), game.isCured(1), game.isCured(3)]).toEqual([
    2,
    22,
    false,
    true,
  ]);
  expect([game.hasStation(lima), game.distance(lima, chicago)]).toEqual([true, 2]);
  expect(game.typeOf(game.toMove({ type: 'treat', color: 'yellow' }))).toBe('treat');
});

test.each([
  {},
  { ruleset: 'hot-zone-north-america' },
  { ruleset: 'on-the-brink', challenges: ['virulent-strain', 'mutation'] },
])('the table at the end of a random game passes the parser: %j', (options) => {
  for (let seed = 0; seed < 20; seed++) {
    const game = new CompactGame(createGame({ ...options, seed, players: 4 }), seed);
    game.playRandomly();
    expect(parseTable(JSON.stringify(game.toTable())).outcome.result).toBe(game.result);
  }
});

describe('bad input', () => {
  const game = new CompactGame(deal());

  test.each([
    ['no table', () => new CompactGame(null), /table/],
    ['hidden hands', () => new CompactGame(seatView(createGame({ seed: 1, players: 2 }), 0).table), /hand/],
    ['a bad seed', () => game.reseed(NaN), /^seed: /],
    ['a short array', () => game.legalMoves(new Int32Array(2)), /^out: .*maxMoves.*length 2/],
    [
      'an array too narrow for a move',
      () => game.legalMoves(new Int16Array(CompactGame.maxMoves)),
      /^out: .*Int16Array/,
    ],
    ['no array', () => game.legalMoves(), /^out: /],
    ['a number that is no move', () => game.toAction(0), /^move: /],
    ['a city of another board', () => game.cityNumber('boston'), /"boston"/],
    ['a table to copy from', () => game.copyFrom(deal()), /^other: /],
  ])('%s is refused', (_, call, message) => {
    expect(call).toThrow(RulesError);
    expect(call).toThrow(message);
  });

  test('an illegal action is refused as the rules refuse it', () => {
    expect(() => game.toMove({ type: 'drive', to: 'tokyo' })).toThrow(IllegalActionError);
  });
});

import { deepEqual } from 'node:assert/strict';
import fc from 'fast-check';
import {
  advance,
  apply,
  canUndo,
  choices,
  consentOf,
  createHistory,
  createPosition,
  decision,
  rulesetOf,
  seatView,
  stepHistory,
  undo,
} from 'pandemic-rules';
import { assert, describe, expect, test } from 'vitest';
import { expectRefusal } from '../parsers/refusal.js';
import { FAMILIES, games, play, thaw } from '../support/index.js';

const keysOf = (actions) => [...new Set(actions.map((action) => JSON.stringify(action)))].sort();

/** Every action at the end of an open path. It fails on a path that is open and leads nowhere. */
function ends(source, start = {}, visited = new Set()) {
  const step = choices(source, start);
  if (step.done) return [step.action];
  const open = step.options.filter(({ refusal }) => !refusal);
  assert(open.length > 0 || visited.size === 0, `${JSON.stringify(start)} leads nowhere`);
  assert(step.options.every(({ refusal }) => refusal?.code !== 'malformed-action'));
  const fresh = open.filter(
    ({ next }) => !visited.has(JSON.stringify(next)) && visited.add(JSON.stringify(next)),
  );
  return fresh.flatMap(({ next }) => ends(source, thaw(next), visited));
}

const team = (first, second = {}) => [
  { role: 'scientist', ...first },
  { role: 'medic', ...second },
];
const optionsOf = (table, start) =>
  Object.fromEntries(
    choices(table, start).options.map(({ value, refusal }) => [value, refusal?.code ?? 'open']),
  );
const open = (table, start) =>
  choices(table, start)
    .options.filter(({ refusal }) => !refusal)
    .map(({ value }) => value);

describe.each(FAMILIES)('in games of %s', (family) => {
  // Walking every path is slow, so the tables are those with the fewest actions that offer each type.
  const byType = new Map();
  const moves = fc
    .sample(games(family), { seed: 1, numRuns: family === 'on-the-brink' ? 20 : 6 })
    .flatMap((game) => [...play(game)]);
  for (const move of moves) {
    for (const { type } of move.legal)
      if (move.legal.length < (byType.get(type)?.legal.length ?? 400)) byType.set(type, move);
  }
  const tables = [...new Set(byType.values())];

  test('the open paths from {} end in exactly the legal actions', () => {
    expect(byType.size).toBeGreaterThan(10);
    for (const { before, legal } of tables) {
      deepEqual(
        choices(before).options.map(({ value }) => value),
        rulesetOf(before).actions,
      );
      deepEqual(keysOf(ends(before)), keysOf(legal));
    }
  });

  test("a seat's view offers that seat's actions, and says what the whole table says to that seat", () => {
    for (const { before, action } of tables.slice(0, 4)) {
      for (const seat of [null, ...before.players.keys()]) {
        const view = thaw(seatView(before, seat));
        deepEqual(
          keysOf(ends(view, { type: action.type })),
          keysOf(view.actions.filter(({ type }) => type === action.type)),
        );
        deepEqual(choices(before, {}, { seat }), choices(view));
      }
    }
  });

  test('a whole legal action leads to itself', () => {
    for (const { before, action } of moves.slice(0, 150)) {
      const ownPawn = /^drive$|^(direct|charter|shuttle)-flight$/.test(action.type)
        ? { pawn: before.turn.player }
        : {};
      expect(keysOf(ends(before, { ...ownPawn, ...action }))).toContain(JSON.stringify(action));
    }
  });
});

test("a Forecast's 720 orders are picked a card at a time", () => {
  const table = apply(createPosition({ players: team({ hand: ['forecast'] }) }), { type: 'forecast' });
  const order = decision(table).cards.toReversed();
  let start = { type: 'arrange-forecast' };
  for (const [index, card] of order.entries()) {
    const { part, options } = choices(table, start);
    expect([part, options.length]).toEqual(['order', 6 - index]);
    start = options.find(({ value }) => value === card).next;
  }
  expect(choices(table, start)).toEqual({ done: true, action: { type: 'arrange-forecast', order } });
});

test('Rapid Vaccine Deployment may stop after any linked set, and not between', () => {
  const table = createPosition({
    ruleset: 'on-the-brink',
    players: team({ hand: ['rapid-vaccine-deployment'] }),
    diseases: { black: 'cured' },
    turn: { justCured: 'black' },
    cubes: { algiers: { black: 1 }, cairo: { black: 1 }, riyadh: { black: 1 }, lima: { black: 1 } },
  });
  const pick = (start, city) => choices(table, start).options.find(({ value }) => value?.city === city);
  const algiers = pick({ type: 'rapid-vaccine-deployment' }, 'algiers').next;
  expect(open(table, algiers).map((cube) => cube?.city ?? 'stop')).toEqual(['cairo', 'riyadh', 'stop']);
  expect(pick(algiers, 'lima').refusal.code).toBe('isolated-city');
  expect(open(table, pick(algiers, 'riyadh').next)).toEqual([{ city: 'cairo', color: 'black' }]);
});

describe('a closed option has the refusal that a player would want', () => {
  const blue = ['chicago', 'essen', 'london', 'paris'];
  test.each([
    ['a cure away from a station', team({ city: 'lima', hand: blue }), {}, 'discover-cure', 'no-station'],
    [
      'a cure with too few cards',
      team({ hand: [...blue.slice(1), 'lima'] }),
      {},
      'discover-cure',
      'wrong-card-count',
    ],
    [
      'a card of another color',
      team({ hand: [...blue, 'lima'] }),
      { type: 'discover-cure', color: 'blue' },
      'lima',
      'wrong-color',
    ],
    [
      'a card that is not held',
      team({ hand: blue }),
      { type: 'discover-cure', color: 'blue' },
      'madrid',
      'card-not-held',
    ],
    ['a teammate elsewhere', team({}, { city: 'lima' }), {}, 'share-knowledge', 'not-together'],
    [
      "another city's card",
      team({ hand: ['paris'] }),
      { card: 'paris' },
      'share-knowledge',
      'card-must-match',
    ],
    ['a far city', team({}), { type: 'drive' }, 'lima', 'not-linked'],
    ['a flight with no card', team({}), { to: 'lima' }, 'direct-flight', 'card-not-held'],
    [
      "the Airlifted pawn's own city",
      team({ hand: ['airlift'] }),
      { type: 'airlift', pawn: 1 },
      'atlanta',
      'already-there',
    ],
    ['a whole action', team({}), { type: 'treat', color: 'red' }, 'treat', 'no-cubes'],
    [
      'a Charter Flight on the wrong card',
      team({ hand: ['paris'] }),
      { type: 'charter-flight', card: 'paris' },
      'charter-flight',
      'card-not-held',
    ],
    [
      'the same with the right card in hand',
      team({ hand: ['paris', 'atlanta'] }),
      { type: 'charter-flight', card: 'paris' },
      'charter-flight',
      'card-must-match',
    ],
    ["another game's action", team({}), { type: 'borrowed-time' }, 'borrowed-time', 'not-in-ruleset'],
  ])('%s', (_, players, start, value, code) =>
    expect(optionsOf(createPosition({ players }), start)[value]).toBe(code),
  );
});

test('{ card } finds whatever spends or moves that card', () => {
  const table = createPosition({
    players: team({ city: 'paris', hand: ['paris', 'lima', 'airlift'] }, { city: 'paris' }),
  });
  expect(open(table, { card: 'paris' })).toEqual(['charter-flight', 'build-station', 'share-knowledge']);
  expect(ends(table, { card: 'lima' })).toEqual([{ type: 'direct-flight', to: 'lima' }]);
  expect(open(table, { card: 'airlift' })).toEqual(['airlift']);
});

test('the beginning of a list leads on, with or without its type', () => {
  const hand = ['essen', 'london', 'madrid', 'paris'];
  expect(ends(createPosition({ players: team({ hand }) }), { cards: ['paris'] })).toEqual([
    { type: 'discover-cure', color: 'blue', cards: hand },
  ]);
});

test("another game's field has no options", () => {
  const table = createPosition({ ruleset: 'hot-zone-north-america', players: team({ role: 'generalist' }) });
  expect(open(table, { city: 'miami' })).toEqual([]);
});

test('a pawn that is left out is not yet chosen', () => {
  const table = createPosition({ players: team({ role: 'dispatcher' }) });
  expect(ends(table, { to: 'miami' })).toEqual([
    { type: 'drive', to: 'miami' },
    { type: 'drive', to: 'miami', pawn: 1 },
  ]);
});

test("no option tells a teammate's hand", () => {
  const seen = ['airlift', 'lima'].map((card) =>
    seatView(createPosition({ players: team({}, { hand: [card] }) }), 0),
  );
  for (const start of [
    {},
    { card: 'lima' },
    { card: 'airlift' },
    { type: 'share-knowledge', giver: 1, taker: 0 },
    { type: 'discard' },
  ])
    expect(choices(seen[0], start)).toEqual(choices(seen[1], start));
});

test.each([
  [7, 'start', 'expected some fields'],
  [{ type: 'fly' }, 'start.type', 'not a type of action'],
  [{ to: 'dallas' }, 'start.to', 'takes "dallas"'],
  [{ card: 'epidemic' }, 'start.card', 'not a card'],
  [{ colour: 'red' }, 'start.colour', 'not a field'],
  [{ picked: { cards: 3 } }, 'start.cards', 'takes 3'],
])('the start %j is refused', (start, path, cause) =>
  expectRefusal(() => choices(createPosition({ players: team({}) }), start), 'invalid-argument', path, cause),
);

test('consentOf names the other seats whose pawn, hand or role is touched', () => {
  const table = createPosition({
    ruleset: 'on-the-brink',
    players: [
      { role: 'dispatcher' },
      { role: 'medic', hand: ['airlift', 'new-assignment', 'borrowed-time'] },
      { role: 'researcher' },
    ],
  });
  const cases = [
    [{ type: 'drive', to: 'miami' }, []],
    [{ type: 'drive', to: 'miami', pawn: 2 }, [2]],
    [{ type: 'share-knowledge', card: 'atlanta', giver: 2, taker: 0 }, [2]],
    [{ type: 'airlift', pawn: 0, to: 'lima' }, [0]],
    [{ type: 'airlift', pawn: 1, to: 'lima' }, []],
    [{ type: 'new-assignment', player: 2, role: 'archivist' }, [2]],
    [{ type: 'borrowed-time' }, []],
  ];
  expect(cases.map(([action]) => [action, consentOf(table, action)])).toEqual(cases);
});

test('undo to the last choice passes over the steps that offered none', () => {
  const position = { players: team({}), nextPlayerCards: ['lima', 'paris'] };
  const passed = stepHistory(createHistory({ position }), { type: 'pass' }).history;
  const history = advance(passed.state).actions.reduce(
    (past, action) => stepHistory(past, action).history,
    passed,
  );
  expect([history.past.length, canUndo(history, { toChoice: true })]).toEqual([4, false]);
  expect(undo(history, { toChoice: true, pastReveal: true })).toMatchObject({
    past: [],
    future: { length: 4 },
  });
});

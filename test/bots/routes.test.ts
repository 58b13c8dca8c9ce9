import fc from 'fast-check';
import { apply, createGame, createPosition, decision, legalActions, rulesetOf } from 'pandemic-rules';
import { isCity, macroActions, routes, Simulator } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { states } from '../support/index.js';
import { otherStates } from './other-games.js';

const TABLES = fc
  .sample(states(), { seed: 4, numRuns: 40 })
  .concat(otherStates().filter(({ tick }) => tick % 29 === 0));
const ACTING = TABLES.filter((state) => decision(state).kind === 'action' && !state.turn.mobileHospital);

const at = (player, more = {}, teammate = {}) =>
  createPosition({
    players: [
      { role: 'scientist', ...player },
      { role: 'medic', ...teammate },
    ],
    ...more,
  });
const waysTo = (city, ...args) =>
  routes(...args)
    .filter(({ to }) => to === city)
    .map(({ actions, spends }) => [actions.length, ...spends].join(' '));
const summary = ({ to, actions, spends }) => `${to} ${actions.length} ${spends.toSorted()}`;

const isMove = (table, { type, to }) => type !== 'airlift' && isCity(table, to);

/** Every sequence of at most `depth` moves of a pawn, with no pruning. */
function everyWay(game, pawn, depth, actions = [], start = game.table) {
  const { player } = start.turn;
  const spends = start.players[player].hand.filter((card) => !game.table.players[player].hand.includes(card));
  const moves = actions.length < depth ? game.legalActions() : [];
  const longer = moves
    .filter((move) => isMove(game.table, move) && (move.passenger ?? move.pawn ?? player) === pawn)
    .flatMap((move) => {
      const next = game.clone();
      next.apply(move);
      return everyWay(next, pawn, depth, [...actions, move], start);
    });
  return [{ to: game.table.players[pawn].city, actions, spends }, ...longer];
}

describe('routes', () => {
  test('trade actions for cards, however few actions are left', () => {
    // Paris is four drives from Atlanta, by Washington, New York and London.
    const table = at({ hand: ['london', 'atlanta', 'airlift', 'sydney'] }, { turn: { actionsLeft: 0 } });
    expect(waysTo('paris', table)).toEqual(['1 atlanta', '2 london', '4']);
    expect(routes(table)[0]).toEqual({ to: 'atlanta', actions: [], spends: [] });
    expect(new Set(routes(table).map(({ to }) => to)).size).toBe(48);
  });

  test('drive to a city in order to charter from it', () => {
    expect(waysTo('sydney', at({ hand: ['miami'] }))).toEqual(['2 miami', '3']);
  });

  test("move a teammate's pawn only for a player who may", () => {
    const teammate = { city: 'lima' };
    expect(waysTo('atlanta', at({ role: 'dispatcher' }, {}, teammate), 1)).toEqual(['1']);
    expect(routes(at({}, {}, teammate), 1)).toEqual([{ to: 'lima', actions: [], spends: [] }]);
    expect(() => routes(at({}), 2)).toThrow('pawn: expected a seat from 0 to 1, but found 2');
  });

  test('are exactly the unbeaten ones among all sequences of legal moves', () => {
    expect(ACTING.length).toBeGreaterThan(10);
    for (const state of ACTING) {
      const depth = Math.min(2, state.turn.actionsLeft);
      for (const pawn of state.players.keys()) {
        const all = [
          ...new Map(everyWay(new Simulator(state), pawn, depth).map((way) => [summary(way), way])).values(),
        ];
        const beats = (a, b) =>
          a !== b &&
          a.to === b.to &&
          a.actions.length <= b.actions.length &&
          a.spends.every((card) => b.spends.includes(card));
        const unbeaten = all.filter((way) => !all.some((other) => beats(other, way)));
        const short = routes(state, pawn).filter(({ actions }) => actions.length <= depth);
        expect(short.map(summary).sort()).toEqual(unbeaten.map(summary).sort());
      }
    }
  });

  test('go around a city that would hold the pawn, unless Mobile Hospital frees it', () => {
    const held = {
      ruleset: 'on-the-brink',
      challenges: ['virulent-strain'],
      strain: { color: 'yellow', cards: ['government-interference'] },
      epidemics: 1,
      cubes: { miami: { yellow: 2, blue: 1 } },
    };
    // By Chicago and Mexico City, in place of Miami.
    expect(waysTo('bogota', at({}, held))).toEqual(['3']);
    const hospital = apply(at({ hand: ['mobile-hospital'] }, held), { type: 'mobile-hospital' });
    expect(routes(hospital).find(({ to }) => to === 'bogota').actions).toEqual([
      { type: 'drive', to: 'miami' },
      { type: 'remove-cube', color: 'yellow' },
      { type: 'drive', to: 'bogota' },
    ]);
  });

  test("take a Pilot's passenger along, and a Field Director's teammate one link", () => {
    const game = { ruleset: 'in-the-lab' };
    // Santiago is four links from Atlanta.
    expect(routes(at({ role: 'pilot' }, game), 1).find(({ to }) => to === 'santiago').actions).toMatchObject([
      { type: 'pilot-flight', passenger: 1 },
      { type: 'pilot-flight', passenger: 1, to: 'santiago' },
    ]);
    expect(routes(at({ role: 'field-director' }, game), 1).map(({ to }) => to)).toEqual([
      'atlanta',
      'chicago',
      'miami',
      'washington',
    ]);
  });

  test("spend no card on a Troubleshooter's direct flight", () => {
    expect(
      waysTo('sydney', at({ role: 'troubleshooter', hand: ['sydney'] }, { ruleset: 'on-the-brink' })),
    ).toEqual(['1']);
  });

  test('are found while a discard is due, with every card of the hand', () => {
    const hand = ['paris', 'essen', 'milan', 'london', 'madrid', 'cairo', 'delhi', 'sydney'];
    expect(hand.map((card) => waysTo(card, at({ hand }))[0])).toEqual(hand.map((card) => `1 ${card}`));
  });

  test('exist at every moment until the game is over', () => {
    for (const state of TABLES) expect(routes(state).length > 0).toBe(!state.outcome);
  });
});

describe('macroActions', () => {
  test('go somewhere and work there, within the turn', () => {
    const cubes = { miami: { yellow: 1 }, bogota: { yellow: 1 }, tokyo: { red: 2 } };
    const work = macroActions(at({ hand: ['tokyo'] }, { cubes, turn: { actionsLeft: 2 } })).filter(
      ({ kind }) => kind === 'work',
    );
    expect(work).toEqual([
      {
        kind: 'work',
        to: 'miami',
        spends: [],
        actions: [
          { type: 'drive', to: 'miami' },
          { type: 'treat', color: 'yellow' },
        ],
      },
      {
        kind: 'work',
        to: 'tokyo',
        spends: ['tokyo'],
        actions: [
          { type: 'direct-flight', to: 'tokyo' },
          { type: 'treat', color: 'red' },
        ],
      },
    ]);
  });

  test('include free work after the last action', () => {
    const table = at(
      { role: 'epidemiologist' },
      { ruleset: 'on-the-brink', turn: { actionsLeft: 1 } },
      { city: 'miami', hand: ['lima'] },
    );
    expect(macroActions(table).find(({ kind }) => kind === 'work').actions).toEqual([
      { type: 'drive', to: 'miami' },
      { type: 'collect-card', card: 'lima', giver: 1 },
    ]);
  });

  test('are legal and distinct, and leave out nothing but moves that are beaten', () => {
    for (const state of TABLES) {
      const macros = macroActions(state);
      const texts = macros.map(({ actions }) => JSON.stringify(actions));
      expect(new Set(texts).size).toBe(texts.length);
      for (const { actions, to, kind } of macros.filter((_, index) => index % 13 === 0)) {
        const { players } = actions.reduce(apply, state);
        if (kind !== 'other') expect(players[state.turn.player].city).toBe(to);
      }
      const missing = legalActions(state).filter((action) => !texts.includes(JSON.stringify([action])));
      expect(missing.filter(({ to, type }) => !to || type === 'airlift')).toEqual([]);
    }
  });
});

describe('a table that only a variant allows', () => {
  const tooLarge = expect.objectContaining({ code: 'input-too-large' });
  const { cities } = rulesetOf('base');
  const hand = cities.filter((_, index) => index % 3 === 0).concat('lima');
  const purple = (stations, cubes) =>
    at(
      { role: 'archivist', hand, city: cities[0] },
      {
        ruleset: 'on-the-brink',
        challenges: ['mutation'],
        variant: { handLimit: 16, cureCards: 8, maxStations: 48 },
        stations: cities.slice(0, stations),
        cubes: Object.fromEntries(hand.slice(0, cubes).map((city) => [city, { purple: 1 }])),
      },
    );

  test('is answered while its cures are those of one station', () => {
    const table = purple(1, 4);
    const isCure = ({ type }) => type === 'discover-cure';
    // Any 8 of the 17 cards, but for the sets that have none of the 4 purple cities.
    expect(macroActions(table).filter(({ actions }) => isCure(actions[0]))).toHaveLength(24_310 - 1287);
  });

  test('is refused when those cures come again at every station', () => {
    expect(() => macroActions(purple(48, 4))).toThrow(tooLarge);
  });

  test('is refused when each of thousands of routes changes the board', () => {
    const ids = Array.from({ length: 64 }, (_, index) => `c${index}`);
    const board = {
      start: 'c0',
      cities: ids.map((id, index) => ({
        id,
        name: id,
        color: ['blue', 'red', 'black', 'yellow'][index % 4],
      })),
      links: ids.slice(1).map((id, index) => [ids[index], id]),
    };
    const table = at(
      { role: 'medic', hand: ids },
      {
        ruleset: 'custom',
        variant: { board, cubesPerColor: 200 },
        diseases: { red: 'cured' },
        cubes: Object.fromEntries(ids.slice(1).map((id) => [id, { red: 1 }])),
      },
      { role: 'scientist' },
    );
    expect(() => routes(table)).toThrow(tooLarge);
  });
});

test("isCity tells a game's cities from any other value", () => {
  const values = ['lima', 'dallas', 'airlift', 'constructor', ['lima'], null];
  expect(values.filter((value) => isCity(createGame({ seed: 1, players: 2 }), value))).toEqual(['lima']);
  expect(values.filter((value) => isCity('hot-zone-north-america', value))).toEqual(['dallas']);
});

import { equal } from 'node:assert/strict';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import {
  apply,
  cardsToCure,
  check,
  createGame,
  createPosition,
  distance,
  handLimit,
  legalActions,
  parseAction,
  parseRecord,
  parseState,
  parseTable,
  parseVariant,
  replay,
  rulesetOf,
  seatView,
  step,
  view,
} from 'pandemic-rules';
import { stateKey } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../parsers/refusal.js';
import { play, thaw } from '../support/index.js';

const ids = ['ash', 'birch', 'cedar', 'elm', 'fir', 'zürich'];
const RING = {
  cureCards: 3,
  setupCubes: [2, 1],
  board: {
    start: 'ash',
    cities: ids.map((id, index) => ({ id, name: `Port ${id}`, color: index < 3 ? 'blue' : 'red' })),
    links: ids.map((id, index) => [id, ids[(index + 1) % ids.length]]),
  },
};
const custom = (variant) =>
  createGame({ ruleset: 'custom', seed: 1, players: ['medic', 'scientist'], firstPlayer: 0, variant });
const choices = Array.from({ length: 200 }, (_, index) => index * 7919 + 1);

describe('numbers', () => {
  test('the cards that change a number change the variant’s', () => {
    const variant = { actionsPerTurn: 3, handLimit: 8, cureCards: 4 };
    const brink = createPosition({
      ruleset: 'on-the-brink',
      variant,
      players: [{ role: 'generalist' }, { role: 'archivist' }],
    });
    const hotZone = createPosition({
      ruleset: 'hot-zone-north-america',
      variant,
      crisis: 'limited-options',
      players: [{ role: 'medic' }, { role: 'researcher' }],
    });
    expect([
      brink.turn.actionsLeft,
      handLimit(brink),
      handLimit(brink, 1),
      cardsToCure(brink, 1, 'red'),
      handLimit(hotZone),
    ]).toEqual([4, 8, 9, 4, 7]);
  });

  test('one seat and five take a starting hand', () => {
    const deal = (players, startingHand) =>
      createGame({ seed: 1, players, variant: { startingHand } }).players.map(({ hand }) => hand.length);
    expect([deal(['medic'], { 1: 5 }), deal(Array(5).fill('random'), { 5: 2 }), deal(2, { 5: 2 })]).toEqual([
      [5],
      [2, 2, 2, 2, 2],
      [4, 4],
    ]);
    expectRefusal(() => deal(['medic'], { 5: 2 }), 'invalid-options', 'players', '2 to 5');
  });

  test('past the end of the track the last rate holds, and not the highest', () => {
    const state = createPosition({
      variant: { infectionRates: [3, 1] },
      epidemics: 4,
      players: [{ role: 'medic' }, { role: 'scientist' }],
      turn: { phase: 'infect' },
    });
    expect(apply(state, { type: 'continue' }).turn.player).toBe(1);
  });

  test('hands are open, or not, whatever the difficulty', () => {
    const hand = (difficulty, openHands) =>
      seatView(createGame({ seed: 1, players: 2, difficulty, variant: { openHands } }), 0).table.players[1]
        .hand;
    expect([hand('heroic', true)?.length, hand('introductory', false)]).toEqual([4, null]);
  });

  test('an empty variant leaves no trace, and another makes another key', () => {
    const game = (variant) => createGame({ seed: 1, players: 2, variant });
    equal(JSON.stringify(game({})), JSON.stringify(game(undefined)));
    expect(stateKey(game({ handLimit: 8 }))).not.toBe(stateKey(game({})));
  });

  test('the largest hand of the most cards lists its cures quickly enough to count', () => {
    const hand = rulesetOf('base').cities.slice(0, 17);
    const table = createPosition({
      ruleset: 'on-the-brink',
      challenges: ['mutation'],
      variant: { handLimit: 16, cureCards: 8 },
      players: [{ role: 'archivist', hand }, { role: 'medic' }],
      cubes: { algiers: { purple: 1 } },
    });
    // Algiers, and any seven of the other sixteen.
    expect(legalActions(table).filter(({ color }) => color === 'purple')).toHaveLength(11_440);
  });
});

describe('a custom board', () => {
  test.each(['base', 'hot-zone-north-america'])(
    'that is the board of %s plays that game exactly',
    (ruleset) => {
      const { board, links, start } = rulesetOf(ruleset);
      const cities = Object.values(board).map(({ neighbors, ...city }) => city);
      const variant = {
        extends: ruleset,
        board: {
          start,
          cities: cities.toReversed(),
          links: links.map((link) => link.toReversed()).toReversed(),
        },
      };
      let state = createGame({ ruleset: 'custom', variant, seed: 7, players: 3 });
      for (const { legal, action, effects, after } of play({
        start: { options: { ruleset, seed: 7, players: 3 } },
        choices,
      })) {
        const next = step(state, action);
        equal(
          JSON.stringify([
            legalActions(state),
            next.effects,
            { ...next.state, ruleset, settings: after.settings },
          ]),
          JSON.stringify([legal, effects, after]),
        );
        state = next.state;
      }
    },
  );

  test('is the same however it is written', () => {
    const { start, cities, links } = RING.board;
    const text = JSON.stringify(RING, null, 1);
    const forms = [
      {
        board: { links: links.toReversed(), cities: cities.toReversed(), start },
        setupCubes: [2, 1],
        cureCards: 3,
      },
      edited(RING, { 'board.links': [...links, ...links, ...links.map((link) => link.toReversed())] }),
      edited(RING, { 'board.start': 'Ash', 'board.links.4.1': 'Zurich', $schema: 'variant.json' }),
      text.normalize('NFD'),
      `\uFEFF${text.replaceAll('\n', '\r\n')}`,
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
    ];
    for (const form of forms) equal(JSON.stringify(custom(parseVariant(form))), JSON.stringify(custom(RING)));
  });

  test.each([
    [
      { 'board.links.1.1': 'ceder' },
      'board.links.1.1',
      '"ceder" is not a city of this board; the nearest is "cedar"',
    ],
    [{ 'board.start': 'oak' }, 'board.start', 'not a city'],
    [{ 'board.links': RING.board.links.slice(0, 4) }, 'board.cities.5', 'on an island'],
    [{ 'board.links.0.1': 'ash' }, 'board.links.0', 'to itself'],
    [{ 'board.cities.1.id': 'Ash' }, 'board.cities.1.id', 'also the id of cities.0'],
    [{ 'board.cities.1.id': 'forecast' }, 'board.cities.1.id', 'the id of a card'],
    [{ 'board.cities.1.id': 'mutation-1' }, 'board.cities.1.id', 'the id of a card'],
    [{ 'board.cities.1.id': 'red' }, 'board.cities.1.id', 'a color'],
    [{ 'board.cities.1.id': 'constructor' }, 'board.cities.1.id', 'every JavaScript object'],
    [{ 'board.cities.1.id': 'two words' }, 'board.cities.1.id', 'only letters'],
    [{ 'board.cities.1.name': 'Birch\u001b[2J' }, 'board.cities.1.name', 'plain text'],
    [{ 'board.cities.1.color': 'purple' }, 'board.cities.1.color', 'blue, yellow, black, red'],
    [{ 'board.cities.1.latitude': 5 }, 'board.cities.1', 'both latitude and longitude'],
    [
      {
        'board.cities': Array.from({ length: 17 }, (_, index) => ({
          id: `c${index}`,
          name: 'C',
          color: 'red',
        })),
      },
      'board.cities',
      '17 are red',
    ],
    [{ cureCards: undefined }, 'board.cities', 'a cure takes 5 cards, but only 3 cities are blue'],
    [{ setupCubes: undefined }, 'board.cities', 'reveals 9 infection cards, but there are only 6'],
    [{ cubesPerColor: 2 }, 'cubesPerColor', 'can place 3 blue cubes'],
    [{ startingHand: { 2: 6, 3: 6, 4: 6 } }, 'startingHand', 'take 12 cards, but there are only 11'],
    [{ board: undefined, extends: 'base' }, 'board', 'is missing'],
    [{ handlimit: 8 }, 'handlimit', 'is not a key'],
    ...Object.entries({
      actionsPerTurn: 13,
      handLimit: 17,
      cureCards: 13,
      cubesPerColor: 201,
      maxStations: 65,
      losingOutbreak: 100,
    }).map(([key, value]) => [{ [key]: value }, key, `to ${value - 1}`]),
  ])('with %j is refused', (changes, path, cause) => {
    expectRefusal(() => parseVariant(edited(RING, changes)), 'invalid-variant', path, cause);
    expectRefusal(() => custom(edited(RING, changes)), 'invalid-options', `variant.${path}`, cause);
  });

  test('comes exactly with the ruleset "custom"', () => {
    expectRefusal(() => custom(undefined), 'invalid-options', 'variant.board', 'is missing');
    expectRefusal(
      () => createGame({ seed: 1, players: 2, variant: RING }),
      'invalid-options',
      'variant.board',
      'belongs to the ruleset "custom"',
    );
    expectRefusal(() => distance('custom', 'ash', 'elm'), 'invalid-argument', 'ruleset', 'pass its table');
  });

  test('names its cities in a refusal', () => {
    expect(check(custom(RING), { type: 'drive', to: 'elm' })).toMatchObject({
      message: 'Port elm is not linked to Port ash',
      names: { ash: 'Port ash', elm: 'Port elm' },
    });
  });

  test('opens, unless another game is asked for', () => {
    const state = custom(RING);
    const action = { type: 'drive', to: 'birch' };
    const record = {
      format: 1,
      revision: 1,
      options: { ruleset: 'custom', seed: 1, players: ['medic', 'scientist'], firstPlayer: 0, variant: RING },
      actions: [action],
    };
    expect([parseState(thaw(state)), parseTable(view(state)), parseRecord(record).actions]).toEqual([
      state,
      view(state),
      [action],
    ]);
    expectRefusal(() => parseState(thaw(state), 'base'), 'invalid-state', 'ruleset', 'custom');
    expect([parseState(thaw(state), 'custom'), replay(record), parseAction(action, state)]).toEqual([
      state,
      apply(state, action),
      action,
    ]);
    expectRefusal(() => parseAction({ ...action, to: 'lima' }, state), 'invalid-action', 'to', 'a city of');
  });

  test('never mixes with another of the same ids, even one edited in place', () => {
    const table = thaw(custom(RING));
    const star = custom(edited(RING, { 'board.links': ids.slice(1).map((id) => ['ash', id]) }));
    expect([
      distance(table, 'ash', 'elm'),
      distance(star, 'ash', 'elm'),
      distance(table, 'ash', 'elm'),
    ]).toEqual([3, 1, 3]);
    table.settings.variant.board.links.push(['ash', 'elm']);
    expect(distance(table, 'ash', 'elm')).toBe(1);
  });

  test('is not kept in memory once its game is dropped', async () => {
    const playOnce = () => {
      const state = parseState(JSON.stringify(custom(thaw(RING))), 'custom');
      apply(state, legalActions(state)[0]);
      return [new WeakRef(state.settings.variant), new WeakRef(rulesetOf(state))];
    };
    const references = playOnce();
    // A WeakRef holds its target until the current job ends.
    await new Promise((resolve) => setTimeout(resolve));
    setFlagsFromString('--expose-gc');
    runInNewContext('gc')();
    expect(references.map((reference) => reference.deref())).toEqual([undefined, undefined]);
  });
});

test('saves of one game share their variant, and a bad one is never taken for the last that was read', () => {
  const deal = (variant) => createGame({ seed: 1, players: 2, variant });
  const save = JSON.stringify(deal({ handLimit: 5 }));
  expect(rulesetOf(parseState(save))).toBe(rulesetOf(parseState(save)));
  deal({ handLimit: 5 });
  expect(() => deal({ handLimit: 5, cureCards: () => 4 })).toThrow('variant.cureCards');
});

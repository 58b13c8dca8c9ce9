import { deepEqual, equal } from 'node:assert/strict';
import fc from 'fast-check';
import { apply, createGame, createPosition, IllegalActionError, step, view } from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { follow, followSetup, ImpossibleCardError } from 'pandemic-rules/tabletop';
import { assert, describe, expect, test } from 'vitest';
import { expectRefusal, refusal } from '../parsers/refusal.js';
import { runsOf } from '../properties/runs.js';
import { FAMILIES, gameOptions, objectsIn } from '../support/index.js';
import { setupOf, shownBy } from './told.js';

const go = { type: 'continue' };
const players = [{ role: 'medic', hand: ['paris'] }, { role: 'scientist' }];
const pile = (size, epidemics, crises = 0) => ({ size, epidemics, crises });
const chances = ({ needs }) => Object.fromEntries(needs.options.map(({ value, chance }) => [value, chance]));

/** Tells the cards one at a time, each of which must be asked for, and be among the options. */
function tell(ask, cards) {
  for (const [count, card] of cards.entries()) {
    const { options } = ask(cards.slice(0, count)).needs;
    assert(options.some(({ value }) => value === card));
    equal(new Set(options.map(({ value }) => value)).size, options.length);
    assert(
      options.every(({ chance }, index) => chance > 0 && chance <= (options[index - 1]?.chance ?? 1 + 1e-9)),
    );
    assert(Math.abs(options.reduce((total, { chance }) => total + chance, 0) - 1) < 1e-9);
  }
  return ask(cards);
}

describe.each(FAMILIES)('told the cards of a seeded game of %s', (family) => {
  test('the setup is its view', () => {
    for (const given of fc.sample(gameOptions(family), { seed: 1, numRuns: 12 })) {
      const state = createGame(given);
      const { options, revealed } = setupOf(given, state);
      const followed = tell((cards) => followSetup(options, cards), revealed);
      equal(JSON.stringify(followed), JSON.stringify({ done: true, table: view(state), effects: [] }));
    }
  });

  test('every step gives its view and its effects', () => {
    runsOf(family, 12).everyGame((moves) => {
      let table = view(moves[0].before);
      for (const { action, effects, after } of moves) {
        const followed = tell((cards) => follow(table, action, cards), shownBy(effects, table));
        equal(JSON.stringify(followed), JSON.stringify({ done: true, table: view(after), effects }));
        table = followed.table;
      }
      assert([...objectsIn(table)].every(Object.isFrozen));
    });
  });
});

describe('the options and chances are those of sample', () => {
  const DEALS = 1500;
  const atDraw = (options) => apply(createGame({ seed: 3, players: 4, ...options }), { type: 'pass' });
  test.each([
    ['the base game', atDraw({})],
    ['Hot Zone', atDraw({ ruleset: 'hot-zone-north-america', difficulty: 'heroic' })],
    ['On the Brink', atDraw({ ruleset: 'on-the-brink', challenges: ['virulent-strain', 'mutation'] })],
    [
      'State of Emergency',
      atDraw({
        ruleset: 'state-of-emergency',
        expansions: ['on-the-brink'],
        challenges: ['emergency-events', 'superbug'],
      }),
    ],
    [
      'a layer',
      createPosition({ players, turn: { phase: 'infect' }, infectionLayers: [['lima', 'osaka', 'tokyo']] }),
    ],
  ])('in %s', (_, state) => {
    const expected = chances(follow(state, go));
    const firsts = Array.from(
      { length: DEALS },
      (_, seed) => shownBy(step(sample(state, seed), go).effects)[0],
    );
    expect(new Set(firsts)).toEqual(new Set(Object.keys(expected)));
    for (const [card, chance] of Object.entries(expected)) {
      const error = Math.abs(firsts.filter((first) => first === card).length / DEALS - chance);
      expect(error, card).toBeLessThan(4.5 * Math.sqrt((chance * (1 - chance)) / DEALS));
    }
  });
});

test('On the Brink shares the chances among the events and strain cards that may be in the deck', () => {
  const table = createPosition({
    ruleset: 'on-the-brink',
    challenges: ['virulent-strain', 'mutation'],
    players,
    turn: { actionsLeft: 0 },
    // 47 cities, 3 mutation events and 4 of the 13 events.
    playerPiles: [pile(45, 0), pile(10, 1)],
  });
  const odds = chances(follow(table, go));
  expect(odds['rate-effect']).toBeCloseTo(1 / 10 / 8, 12);
  for (const card of ['lima', 'mutation-spreads']) expect(odds[card]).toBeCloseTo(9 / 10 / 54, 12);
  expect(odds.airlift).toBeCloseTo(((9 / 10) * (4 / 54)) / 13, 12);
  const dealt = chances(
    followSetup({ ruleset: 'on-the-brink', players: ['medic', 'scientist'], variant: { setupCubes: [] } }),
  );
  expect([dealt.lima, dealt.airlift]).toEqual([expect.closeTo(1 / 52, 12), expect.closeTo(4 / 52 / 13, 12)]);
});

describe('the new decks', () => {
  const lab = { ruleset: 'in-the-lab', challenges: ['lab'] };

  test('a sequence card is any that is not face up, and the discard makes a new deck', () => {
    const table = createPosition({
      ...lab,
      players,
      lab: { lines: { upper: { card: 'red' } }, discard: ['blue'] },
    });
    const sequence = { type: 'sequence' };
    const odds = chances(follow(table, sequence));
    expect([follow(table, sequence).needs.kind, Object.values(odds), odds.blue]).toEqual([
      'sequence-card',
      Array(12).fill(1 / 12),
      undefined,
    ]);
    expect(
      ['blue', 'lima'].map((card) => refusal(() => follow(table, sequence, [card])).reason.code),
    ).toEqual(['already-drawn', 'not-in-deck']);
    const spent = createPosition({
      ...lab,
      players,
      lab: { lines: { upper: { card: 'red' } }, discard: ['blue', ...Object.keys(odds)] },
    });
    expect(chances(follow(spent, sequence)).blue).toBe(1 / 13);
  });

  test('a card that Resource Planning showed is certain, and a second look begins below it', () => {
    const at = (actionsLeft) =>
      createPosition({
        ruleset: 'state-of-emergency',
        players: [{ role: 'medic', hand: ['resource-planning'] }, { role: 'scientist' }],
        turn: { actionsLeft },
        knownPlayerCards: ['lima'],
        playerPiles: [pile(45, 0), pile(4, 1), pile(1, 0)],
      });
    expect(chances(follow(at(0), go))).toEqual({ lima: 1 });
    expect(refusal(() => follow(at(0), go, ['paris'])).message).toBe(
      'revealed.0: The next card is known to be Lima',
    );
    const look = follow(at(1), { type: 'resource-planning' });
    expect([look.needs.player, chances(look).epidemic, chances(look).lima]).toEqual([null, 1 / 4, undefined]);
  });

  test('the solo discards are random but for the limit of six of a color', () => {
    const options = {
      ruleset: 'in-the-lab',
      players: ['medic'],
      difficulty: 'introductory',
      variant: { setupCubes: [] },
    };
    const blue = ['atlanta', 'chicago', 'essen', 'london', 'madrid', 'milan', 'paris'];
    // Three more come from 7 blue and 36 others, with at most one blue: C(36,3) + 7 C(36,2) = 11,550 sets, of which 630 hold Paris.
    expect(chances(followSetup(options, blue.slice(0, 5))).paris).toBeCloseTo(630 / 11_550 / 3, 12);
    expect(
      [blue, ['airlift'], ['lima', 'lima']].map(
        (cards) => refusal(() => followSetup(options, cards)).reason.code,
      ),
    ).toEqual(['not-discarded', 'not-discarded', 'in-player-discard']);
  });
});

test('a tie for the strain is asked for, and a clear lead is not', () => {
  const tied = (cubes) =>
    createPosition({
      ruleset: 'on-the-brink',
      challenges: ['virulent-strain'],
      players,
      turn: { actionsLeft: 0 },
      nextPlayerCards: ['rate-effect'],
      cubes,
    });
  const cards = ['rate-effect', 'essen', 'lima'];
  expect(follow(tied({ tokyo: { red: 3 } }), go, cards).needs).toEqual({
    kind: 'strain',
    player: null,
    options: ['yellow', 'red'].map((value) => ({ value, chance: 0.5 })),
  });
  expect(follow(tied({ tokyo: { red: 3 } }), go, [...cards, 'red']).table.strain.color).toBe('red');
  expect(follow(tied({ tokyo: { red: 2 } }), go, cards).table.strain.color).toBe('yellow');
});

describe('an impossible card is refused with its index and where it is', () => {
  const table = (turn, playerPiles = [pile(9, 1), pile(3, 0)]) =>
    createPosition({
      players,
      turn,
      playerPiles,
      playerDiscard: ['essen'],
      infectionDiscard: ['paris'],
      removed: { infectionCards: ['milan'], playerCards: ['airlift'] },
      infectionLayers: [['cairo', 'delhi'], ['lima']],
    });
  const [drawing, infecting] = [table({ phase: 'draw' }), table({ phase: 'infect' })];
  const lastTwo = table({ phase: 'draw' }, [pile(9, 0), pile(2, 2)]);
  test.each([
    [drawing, ['paris'], 'in-hand', 'revealed.0: Paris is held by the Medic'],
    [drawing, ['essen'], 'in-player-discard', 'revealed.0: Essen is in the player discard'],
    [drawing, ['airlift'], 'out-of-game', 'revealed.0: Airlift has left the game'],
    [drawing, ['epidemic'], 'not-in-this-pile', '3 other cards must come first'],
    [table({ phase: 'draw' }, [pile(9, 0)]), ['epidemic'], 'none-left', 'Epidemic cannot come'],
    [drawing, ['Paris\n'], 'not-in-deck', '"Paris\\u000a" is not a player card'],
    [lastTwo, ['epidemic', 'epidemic', 'lima'], 'not-at-bottom', 'revealed.2: Lima lies above at least 45'],
    [infecting, ['paris'], 'in-infection-discard', 'revealed.0: Paris is in the infection discard'],
    [infecting, ['milan'], 'out-of-game', 'Milan has left the game'],
    [infecting, ['tokyo'], 'not-on-top', 'Tokyo lies under at least 3 other infection cards'],
    [infecting, ['lima', 'cairo'], 'left-over', 'revealed.1: "cairo" is left over'],
  ])('%#: %j', (before, revealed, code, words) => {
    const error = refusal(() => follow(before, go, revealed));
    expect(error).toBeInstanceOf(ImpossibleCardError);
    expect(error).toMatchObject({
      index: revealed.length - 1,
      reason: { code },
      message: expect.stringContaining(words),
    });
  });

  test('at setup', () => {
    const options = { players: ['medic', 'scientist'], variant: { setupCubes: [3, 2] } };
    const codeOf = (...cards) => refusal(() => followSetup(options, cards)).reason.code;
    expect([
      codeOf('lima', 'lima'),
      codeOf('lima', 'paris', 'epidemic'),
      codeOf('lima', 'paris', 'essen', 'essen'),
    ]).toEqual(['in-infection-discard', 'not-dealt', 'in-hand']);
  });
});

test('setup asks for the infection cards, and then for each hand in seat order', () => {
  const revealed = [];
  const asked = [];
  for (let next; !(next = followSetup({ players: ['medic', 'scientist', 'researcher'] }, revealed)).done;) {
    asked.push(next.needs.player ?? next.needs.kind);
    revealed.push(next.needs.options[0].value);
  }
  deepEqual(asked, [...Array(9).fill('top-infection-card'), 0, 0, 0, 1, 1, 1, 2, 2, 2]);
});

test('bad arguments are refused', () => {
  const table = createPosition({ players });
  expect(() => follow(table, go)).toThrow(IllegalActionError);
  expectRefusal(
    () => follow(table, { type: 'pass' }, 'lima'),
    'invalid-argument',
    'revealed',
    'expected a list',
  );
  expectRefusal(() => followSetup({ players: 2 }), 'invalid-options', 'players', "each seat's role");
  expectRefusal(
    () => followSetup({ seed: 1, players: ['medic', 'scientist'] }),
    'invalid-options',
    'seed',
    'no use',
  );
});

import { createPosition, decision, rulesetOf, view } from 'pandemic-rules';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from './refusal.js';

const HOT_ZONE = 'hot-zone-north-america';
const { cities, events } = rulesetOf('base');

const set = (position = {}, first = {}) =>
  createPosition({ players: [{ role: 'medic', ...first }, { role: 'researcher' }], ...position });

describe('createPosition', () => {
  test('begins in Atlanta on a clean board, with every card in its deck and no epidemic', () => {
    const state = set();
    expect(state).toMatchObject({
      ruleset: 'base',
      settings: { difficulty: null, epidemics: 0 },
      players: [{ city: 'atlanta', hand: [], stored: null }, { city: 'atlanta' }],
      turn: { number: 1, player: 0, actionsLeft: 4 },
      supply: { blue: 24, yellow: 24, black: 24, red: 24 },
      stations: ['atlanta'],
      playerPiles: [{ size: 53, epidemics: 0, crises: 0 }],
      infectionLayers: [cities],
    });
    expect([...state.secret.playerDeck].sort()).toEqual([...cities, ...events].sort());
  });

  test('shuffles with seed 0 unless given another', () => {
    expect(set({ seed: 0 })).toEqual(set());
    expect(set({ seed: 1 }).secret).not.toEqual(set().secret);
  });

  test('gives a Generalist five actions, and rests at the draw with none', () => {
    expect(set({ ruleset: HOT_ZONE }, { role: 'generalist' }).turn.actionsLeft).toBe(5);
    expect(decision(set({ turn: { player: 1, actionsLeft: 0 } }))).toEqual({ kind: 'draw', player: 1 });
  });

  test('rests at a discard with a hand above the limit', () => {
    expect(decision(set({}, { hand: cities.slice(0, 9) }))).toEqual({ kind: 'discard', player: 0, count: 2 });
  });

  test('lets the supply follow from the cubes on the board and those removed', () => {
    const { supply } = set({
      ruleset: HOT_ZONE,
      cubes: { dallas: { red: 2, blue: 1 } },
      removed: { cubes: { red: 3 } },
    });
    expect(supply).toEqual({ blue: 15, yellow: 16, red: 11 });
  });

  test('stacks cards in drawing order, out of the sight of the table', () => {
    const state = set({
      nextPlayerCards: ['lima', 'epidemic'],
      nextInfections: ['paris', 'essen'],
      bottomInfections: ['tokyo', 'osaka'],
    });
    const { playerDeck, infectionDeck } = state.secret;
    expect(playerDeck.slice(-2)).toEqual(['epidemic', 'lima']);
    expect([...infectionDeck.slice(0, 2), ...infectionDeck.slice(-2)]).toEqual([
      'tokyo',
      'osaka',
      'essen',
      'paris',
    ]);
    expect(view(state)).toEqual(view(set({ nextPlayerCards: ['epidemic'] })));
    expect(state.playerPiles).toEqual([{ size: 54, epidemics: 1, crises: 0 }]);
  });

  test('counts stacked cards in playerDeckSize, and discards what does not fit', () => {
    const { secret, playerDiscard } = set({
      nextPlayerCards: ['lima'],
      playerDeckSize: 3,
      playerDiscard: ['paris'],
    });
    expect([secret.playerDeck.length, playerDiscard.length, playerDiscard.at(-1)]).toEqual([3, 50, 'paris']);
  });

  test('deals the piles and layers that a real table knows', () => {
    const playerPiles = [
      { size: 10, epidemics: 1, crises: 0 },
      { size: 3, epidemics: 0, crises: 0 },
    ];
    const state = set({ playerPiles, infectionLayers: [['tokyo', 'lima'], ['paris']] });
    expect(state.playerPiles).toEqual(playerPiles);
    expect(state.secret.playerDeck.slice(0, 10)).toContain('epidemic');
    expect(state.infectionLayers.slice(1)).toEqual([['lima', 'tokyo'], ['paris']]);
    expect(state.secret.infectionDeck.at(-1)).toBe('paris');
  });

  const full = (count: number) =>
    Object.fromEntries(cities.slice(0, count).map((city) => [city, { red: 3 }]));
  const eradicated = { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' };

  test.each([
    [{ players: [{ role: 'medic' }] }, {}, 'players', 'a list of 2 to 4'],
    [{}, { role: 'researcher' }, 'players.1.role', 'is also at players.0.role'],
    [{}, { city: 'dallas' }, 'players.0.city', 'a city of Pandemic'],
    [{}, { hand: ['epidemic'] }, 'players.0.hand.0', 'a city or event card'],
    [{}, { stored: 'airlift' }, 'players.0.stored', 'only the Contingency Planner'],
    [
      { playerDiscard: ['lima'] },
      { hand: ['lima'] },
      'playerDiscard.0',
      '"lima" is also at players.0.hand.0',
    ],
    [{ nextPlayerCards: ['lima'] }, { hand: ['lima'] }, 'nextPlayerCards.0', 'is also at players.0.hand.0'],
    [{ events: [] }, { hand: ['airlift'] }, 'players.0.hand.0', "not among this game's events"],
    [
      { infectionDiscard: ['lima'], nextInfections: ['lima'] },
      {},
      'nextInfections.0',
      'is also at infectionDiscard.0',
    ],
    [{ cubes: { paris: { blue: 4 } } }, {}, 'cubes.paris.blue', 'from 0 to 3, but found 4'],
    [{ cubes: { parris: { blue: 1 } } }, {}, 'cubes.parris', 'is not a key'],
    [{ cubes: [] }, {}, 'cubes', 'expected an object'],
    [{ cubes: full(9) }, {}, 'cubes', '27 red cubes are out, but there are only 24'],
    [{ diseases: { red: 'cured' } }, {}, 'diseases.red', 'would be eradicated'],
    [{ diseases: { red: 'cured' }, cubes: { atlanta: { red: 1 } } }, {}, 'cubes.atlanta.red', "Medic's city"],
    [{ diseases: eradicated }, {}, 'diseases', 'the game is over'],
    [{ outbreaks: 8 }, {}, 'outbreaks', 'the game is over'],
    [{ epidemics: 6, houseRules: ['last-infection-rate-loses'] }, {}, 'epidemics', 'the game is over'],
    [{ stations: cities.slice(0, 7) }, {}, 'stations', 'only 6'],
    [{ turn: { player: 2 } }, {}, 'turn.player', 'no seat 2'],
    [{ turn: { actionsLeft: 5 } }, {}, 'turn.actionsLeft', 'at most 4'],
    [{ playerDeckSize: 54 }, {}, 'playerDeckSize', 'only 53'],
    [{ playerDeckSize: 1, nextPlayerCards: ['lima', 'paris'] }, {}, 'playerDeckSize', 'fewer than the 2'],
    [{ playerPiles: [], playerDeckSize: 0 }, {}, 'playerPiles', 'together with playerDeckSize'],
    [{ playerPiles: [], nextPlayerCards: ['lima'] }, {}, 'nextPlayerCards.0', 'below the last card'],
    [{ infectionLayers: [['lima']], nextInfections: ['paris'] }, {}, 'nextInfections.0', 'at this depth'],
    [{ infectionLayers: [['lima']], bottomInfections: ['lima'] }, {}, 'bottomInfections.0', 'at this depth'],
    [
      { playerPiles: [{ size: 1, epidemics: 2, crises: 0 }] },
      {},
      'playerPiles.0',
      'more epidemics and crises',
    ],
    [
      {
        epidemics: 1,
        turn: { phase: 'epidemic', pending: ['epidemic'] },
        nextPlayerCards: Array(19).fill('epidemic'),
      },
      {},
      'nextPlayerCards',
      'at most 20 epidemics',
    ],
    [{ ruleset: HOT_ZONE, stations: ['dallas'] }, {}, 'stations', 'the only station'],
    [{ ruleset: HOT_ZONE, diseases: { red: 'eradicated' } }, {}, 'diseases.red', 'no eradication'],
    [{ ruleset: HOT_ZONE, crisis: 'hot-spot' }, {}, 'crisis', 'not an ongoing crisis'],
    [
      { ruleset: HOT_ZONE, crisis: 'planes-grounded', nextPlayerCards: ['planes-grounded'] },
      {},
      'nextPlayerCards.0',
      'more often',
    ],
  ])('refuses %j with %j', (position, first, path, cause) =>
    expectRefusal(() => set(position, first), 'invalid-position', path, cause),
  );
});

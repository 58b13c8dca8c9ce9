// The expansion's setup, secrets and saves. Its cards are tested by the catalog's examples, and by the properties.
import { apply, check, createGame, createPosition, parseState, rulesetOf, view } from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { edited, expectRefusal } from '../parsers/refusal.js';

const ruleset = 'on-the-brink';
const challenges = ['virulent-strain', 'mutation'];
const { events, strainCards, crises } = rulesetOf({ ruleset, challenges });
const deal = (options) => createGame({ ruleset, seed: 1, players: 2, ...options });
const among = (cards, ids) => cards.filter((card) => ids.includes(card));
const inPlay = (state) => [...state.secret.playerDeck, ...state.players.flatMap(({ hand }) => hand)];
const players = [{ role: 'field-operative' }, { role: 'medic' }];

test.each([
  [2, 'introductory', [12, 12, 12, 12]],
  [2, 'legendary', [8, 8, 7, 7, 7, 7, 7]],
  [3, 'standard', [10, 10, 10, 10, 10]],
  [4, 'heroic', [9, 9, 9, 9, 9, 9]],
  [5, 'legendary', [8, 8, 8, 8, 8, 8, 7]],
])('%i players at %s have two events each, and piles of %j', (count, difficulty, sizes) => {
  const state = deal({ players: count, difficulty });
  expect(state.playerPiles.map(({ size }) => size).toReversed()).toEqual(sizes);
  expect(among(inPlay(state), events)).toHaveLength(2 * count);
});

test('the events option gives exactly those', () => {
  expect(among(inPlay(deal({ events: ['forecast'] })), events)).toEqual(['forecast']);
});

test('the challenges bring their cards, in whichever order they are named', () => {
  const state = deal({ challenges: challenges.toReversed() });
  expect(state).toEqual(deal({ challenges }));
  expect([state.infectionDiscard.slice(0, 2), state.supply.purple, state.secret.playerDeck.length]).toEqual([
    ['mutation-1', 'mutation-2'],
    12,
    49 + 3,
  ]);
  expect([
    new Set(among(state.secret.playerDeck, strainCards)).size,
    among(state.secret.playerDeck, crises).length,
  ]).toEqual([5, 3]);
  expect([rulesetOf(state).colors.at(-1), rulesetOf(deal()).colors.at(-1), deal().strain]).toEqual([
    'purple',
    'red',
    undefined,
  ]);
});

test('the table gives away no event, strain card or mutation event', () => {
  const state = deal({ challenges });
  const decks = Array.from(
    { length: 60 },
    (_, seed) => parseState(sample(view(state), seed), ruleset).secret.playerDeck,
  );
  const unseen = events.filter((card) => !state.players.some(({ hand }) => hand.includes(card)));
  expect([state.settings.events, state.playerPiles.map((pile) => pile.crises)]).toEqual([
    events,
    [0, 0, 0, 0, 0],
  ]);
  expect(new Set(decks.flatMap((deck) => among(deck, [...events, ...strainCards])))).toEqual(
    new Set([...unseen, ...strainCards]),
  );
  expect(new Set(decks.map((deck) => Math.floor(deck.indexOf('mutation-spreads') / 11))).size).toBe(5);
});

test('a Troubleshooter who starts has looked, unless the game is a position', () => {
  const state = deal({ players: ['troubleshooter', 'medic'], firstPlayer: 0 });
  expect(state.infectionLayers.slice(1).flat()).toEqual(state.secret.infectionDeck.slice(-2));
  expect(
    createPosition({ ruleset, players: [{ role: 'troubleshooter' }, { role: 'medic' }] }).infectionLayers,
  ).toHaveLength(1);
});

test('unplaced mutation events have left the game, or are in the piles with every city', () => {
  const position = { ruleset, challenges, players };
  expect(createPosition(position).removed.crises).toEqual(crises);
  const piled = (size) => createPosition({ ...position, playerPiles: [{ size, epidemics: 1, crises: 0 }] });
  const { secret, playerDiscard } = piled(48 + 3 + 2 + 1);
  expect([
    among(secret.playerDeck, crises).length,
    among(secret.playerDeck, events).length,
    playerDiscard,
  ]).toEqual([3, 2, []]);
  expectRefusal(() => piled(48 + 3), 'invalid-position', 'playerPiles', '51 that are no events');
});

test.each([
  [{ challenges: ['bio-terrorist'] }, 'challenges.0', 'virulent-strain, mutation'],
  [{ challenges: ['mutation', 'mutation'] }, 'challenges.1', 'also at'],
  [{ players: 6 }, 'players', '2, 3, 4 or 5'],
  [{ crises: [] }, 'crises', 'no such option'],
  [{ ruleset: 'base', challenges: ['mutation'] }, 'challenges.0', 'there is none'],
  [{ ruleset: 'base', difficulty: 'legendary' }, 'difficulty', 'heroic'],
])('the options %j are refused', (options, path, cause) =>
  expectRefusal(() => deal(options), 'invalid-options', path, cause),
);

describe('a save is refused', () => {
  const state = createPosition({
    ruleset,
    challenges,
    players,
    strain: { color: 'red', cards: ['rate-effect'] },
    nextPlayerCards: ['hidden-pocket'],
  });
  test.each([
    [{ 'players.0.samples': undefined }, 'players.0.samples', 'is missing'],
    [{ 'players.1.samples': state.players[0].samples }, 'players.1.samples', 'only the Field Operative'],
    [{ 'players.0.samples.red': 1 }, 'supply.red', 'leave 23'],
    [{ 'strain.color': null }, 'strain.color', 'fixed by the first'],
    [{ 'strain.color': 'purple' }, 'strain.color', 'never purple'],
    [{ 'strain.cards': [] }, 'strain.cards', 'has 0, but 1'],
    [
      { 'strain.cards.0': 'hidden-pocket' },
      `secret.playerDeck.${state.secret.playerDeck.length - 1}`,
      'also at strain.cards.0',
    ],
    [
      { travelBan: { player: 0, stored: false } },
      `secret.playerDeck.${state.secret.playerDeck.indexOf('commercial-travel-ban')}`,
      'also at travelBan',
    ],
    [{ 'turn.specialOrders': 0 }, 'turn.specialOrders', 'never the current player'],
    [{ 'turn.specialOrders': 2 }, 'turn.specialOrders', 'no seat 2'],
    [{ 'turn.choosingCube': true }, 'turn.choosingCube', 'several colors'],
    [{ 'turn.justCured': 'red' }, 'turn.justCured', 'a cured disease'],
    [{ 'turn.banWaits': true }, 'turn.banWaits', 'a travel ban'],
    [{ 'turn.extraInfection': true }, 'turn.extraInfection', 'an Infect Cities step'],
    [{ 'playerPiles.0.crises': 1 }, 'playerPiles', 'hold 1 crises'],
    [{ 'settings.challenges': ['mutation'] }, 'turn.extraInfection', 'is not a key'],
  ])('with %j', (changes, path, cause) =>
    expectRefusal(() => parseState(edited(state, changes), ruleset), 'invalid-state', path, cause),
  );

  test('where another game is asked for', () =>
    expectRefusal(() => parseState(state, 'base'), 'invalid-state', 'ruleset', 'on-the-brink'));
});

test("a lasting card begins only after its own epidemic's Intensify", () => {
  const state = createPosition({
    ruleset,
    challenges,
    players,
    strain: { color: 'yellow', cards: ['rate-effect'] },
    turn: { actionsLeft: 0 },
    cubes: { santiago: { yellow: 1 } },
    nextPlayerCards: ['slippery-slope'],
    bottomInfections: ['santiago'],
  });
  const inside = apply(state, { type: 'continue' });
  expect([inside.turn.phase, inside.outbreaks]).toEqual(['intensify', 1]);
});

test('a travel ban on the table is not among the unseen cards', () => {
  const state = createPosition({ ruleset, players, travelBan: { player: 0, stored: false } });
  expect(state.secret.playerDeck).not.toContain('commercial-travel-ban');
});

test("Mobile Hospital ignores a teammate's Drive", () => {
  const state = createPosition({
    ruleset,
    players,
    turn: { mobileHospital: true, specialOrders: 1 },
    cubes: { atlanta: { blue: 1 }, miami: { yellow: 1 } },
  });
  expect(apply(state, { type: 'drive', to: 'miami', pawn: 1 }).cubes).toEqual(state.cubes);
});

test('Rapid Vaccine Deployment takes no cube of another color beside its own', () => {
  const state = createPosition({
    ruleset,
    players: [{ role: 'scientist', hand: ['rapid-vaccine-deployment'] }, players[1]],
    diseases: { red: 'cured' },
    turn: { justCured: 'red' },
    cubes: { tokyo: { red: 2, blue: 1 } },
  });
  const cubes = ['red', 'blue'].map((color) => ({ city: 'tokyo', color }));
  expect(check(state, { type: 'rapid-vaccine-deployment', cubes })).toMatchObject({
    code: 'wrong-vaccine-color',
    params: { color: 'red' },
  });
});

// How the boxes combine and deal, and what their tables hold. The catalog's examples have their play.
import {
  apply,
  cardsToCure,
  consentOf,
  createGame,
  createPosition,
  handLimit,
  inForce,
  parseState,
  rulesetOf,
  view,
} from 'pandemic-rules';
import { sample } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';
import { expectRefusal } from '../parsers/refusal.js';

const LAB = 'in-the-lab';
const EMERGENCY = 'state-of-emergency';
const players = [{ role: 'scientist' }, { role: 'medic' }];
const deal = (ruleset, more = {}) => createGame({ ruleset, seed: 1, players: 2, ...more });
const withMutation = { expansions: ['on-the-brink'], challenges: ['emergency-events', 'mutation'] };
const sizes = ({ playerPiles }) => playerPiles.map(({ size }) => size).reverse();

describe('boxes and challenges', () => {
  test('bring what they need, in one order', () => {
    const { settings } = deal(EMERGENCY, { expansions: [LAB], challenges: ['lab', 'superbug'] });
    expect([settings.expansions, settings.challenges]).toEqual([
      ['on-the-brink', LAB],
      ['quarantines', 'superbug', 'lab'],
    ]);
  });

  test.each([
    [LAB, {}, 17, 16],
    [LAB, { challenges: ['lab'] }, 16, 16],
    [LAB, { players: 1 }, 13, 15],
    [EMERGENCY, {}, 10, 11],
    [EMERGENCY, { challenges: ['quarantines'] }, 11, 12],
    [EMERGENCY, { challenges: ['quarantines'], expansions: [LAB] }, 21, 23],
  ])('%s with %j has %i roles and %i events', (ruleset, more, roles, events) => {
    const rules = rulesetOf(deal(ruleset, more));
    expect([rules.roles.length, rules.events.length]).toEqual([roles, events]);
  });

  test.each([
    [LAB, { challenges: ['mutation', 'worldwide-panic'] }, 'challenges.1', 'a harder form'],
    [
      EMERGENCY,
      { expansions: [LAB], challenges: ['superbug', 'worldwide-panic'] },
      'challenges.0',
      'rules for purple',
    ],
    [EMERGENCY, { challenges: ['lab'] }, 'challenges.0', 'add "in-the-lab" to expansions'],
    [EMERGENCY, { challenges: ['mutation'] }, 'challenges.0', 'add "on-the-brink" to expansions'],
    [EMERGENCY, { expansions: [LAB], players: 1 }, 'players', '2, 3, 4 or 5'],
    [EMERGENCY, { players: 5 }, 'players', '2, 3 or 4'],
    [EMERGENCY, { players: ['colonel', 'medic'] }, 'players.0', 'a role of'],
    [EMERGENCY, { bonusCards: Array(8).fill('red') }, 'bonusCards', 'superbug'],
    [EMERGENCY, { challenges: ['superbug'], bonusCards: ['red'] }, 'bonusCards', 'a list of 8'],
    [EMERGENCY, { crises: [] }, 'crises', 'without the challenge "emergency-events"'],
    [
      EMERGENCY,
      { ...withMutation, epidemics: 3, crises: ['patient-zero'] },
      'crises',
      '3 epidemics takes 3 crises, but the set has 1',
    ],
    [EMERGENCY, { ...withMutation, crises: Array(18).fill('patient-zero') }, 'crises', 'more than 20'],
    [LAB, { expansions: ['on-the-brink'] }, 'expansions.0', 'an expansion of'],
    [LAB, { players: ['dispatcher'] }, 'players.0', 'a role of'],
    [LAB, { challenges: ['lab'], players: ['field-operative', 'medic'] }, 'players.0', 'a role of'],
  ])('%s refuses %j', (ruleset, more, path, cause) =>
    expectRefusal(() => deal(ruleset, more), 'invalid-options', path, cause),
  );
});

describe('the deal', () => {
  test.each([
    ['introductory', 8, [10, 10, 10, 10]],
    ['standard', 12, [8, 8, 7, 7, 7]],
    ['heroic', 14, [6, 6, 6, 6, 6, 6]],
    ['legendary', 16, [5, 5, 5, 5, 5, 5, 5]],
  ])('of the solo game at %s discards %i cards, at most six of a color', (difficulty, count, piles) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = deal(LAB, { players: 1, difficulty, seed });
      const colors = state.playerDiscard.map((card) => rulesetOf(state).board[card].color);
      expect([colors.length, sizes(state), state.cdc.hand.length, state.players[0].hand.length]).toEqual([
        count,
        piles,
        4,
        4,
      ]);
      expect(colors.every((color) => colors.filter((each) => each === color).length <= 6)).toBe(true);
    }
  });

  test('of the Superbug turns three cubes purple, and puts a card on each infection pile', () => {
    const state = deal(EMERGENCY, { challenges: ['superbug'], bonusCards: Array(8).fill('red') });
    const cities = state.infectionDiscard.slice(0, 9);
    expect(cities.map((city) => state.cubes[city].purple)).toEqual([1, 0, 0, 1, 0, 0, 1, 0, 0]);
    expect(cities.map((city) => Object.values(state.cubes[city]).reduce((a, b) => a + b))).toEqual([
      3, 3, 3, 2, 2, 2, 1, 1, 1,
    ]);
    expect([state.infectionDiscard.at(-1), state.infectionLayers.at(-1)]).toEqual([
      'superbug-2',
      ['superbug-1'],
    ]);
    expect(state.secret.playerDeck.filter((card) => card.startsWith('bonus-red-'))).toHaveLength(5);
  });

  test('of the Lab challenge notes the diseases that have had no cube', () => {
    const { lab, supply } = deal(LAB, { challenges: ['lab', 'mutation'], variant: { setupCubes: [] } });
    expect([lab.neverPlaced, supply.purple]).toEqual([['blue', 'yellow', 'black', 'red', 'purple'], 12]);
  });

  test('takes its emergencies from `crises`, and the mutation events with them', () => {
    const crises = ['limited-options', 'patient-zero', 'time-runs-out', 'widespread-panic'];
    const state = deal(EMERGENCY, { ...withMutation, difficulty: 'introductory', crises });
    const all = [...crises, 'mutation-intensifies', 'mutation-spreads', 'mutation-threatens'];
    expect(state.secret.playerDeck).toEqual(expect.arrayContaining(all));
    expect(state.settings.crises.toSorted()).toEqual(all.toSorted());
    expect(deal(EMERGENCY, { ...withMutation, difficulty: 'introductory', crises: all })).toEqual(state);
  });

  test("a board under any box may name its cities after another box's cards", () => {
    const ids = ['colonel', 'advance-team', 'patient-zero', 'none', 'upper', 'growth', 'mill', 'ford', 'tor'];
    const board = {
      start: 'mill',
      cities: ids.map((id) => ({ id, name: id, color: 'blue' })),
      links: ids.slice(1).map((id) => [ids[0], id]),
    };
    const state = deal('custom', { challenges: ['lab'], variant: { extends: LAB, board } });
    expect(parseState(JSON.stringify(state))).toEqual(state);
    expect([...state.players.flatMap(({ hand }) => hand), ...state.secret.playerDeck]).toEqual(
      expect.arrayContaining(ids),
    );
  });
});

test('the table tells nothing of the sequence deck, and a sample deals it evenly', () => {
  const start = {
    ruleset: LAB,
    challenges: ['lab'],
    players,
    lab: { lines: { upper: { card: 'red' } }, discard: ['blue'] },
  };
  const [one, other] = ['black', 'any-red'].map((card) =>
    createPosition({ ...start, nextSequenceCards: [card] }),
  );
  expect(view(one)).toEqual(view(other));
  const tops = Array.from({ length: 600 }, (_, seed) => sample(one, seed).secret.sequenceDeck.at(-1));
  const counts = [...new Set(tops)].map((card) => tops.filter((top) => top === card).length);
  expect([counts.length, counts.every((count) => count > 25 && count < 75)]).toEqual([12, true]);
});

test('inForce has each card that is at work, with what it concerns', () => {
  const state = createPosition({
    ruleset: EMERGENCY,
    expansions: [LAB],
    challenges: ['emergency-events', 'virulent-strain'],
    players,
    turn: { specialOrders: 1, mobileHospital: true },
    quietNight: true,
    travelBan: { player: 1 },
    sequencingBreakthrough: { player: 0 },
    crisis: 'patient-zero',
    patientZero: 'lima',
    delayed: ['widespread-panic'],
    strain: { color: 'red', cards: ['hidden-pocket', 'complex-molecular-structure'] },
  });
  expect(inForce(state)).toEqual([
    { card: 'commercial-travel-ban', until: 1 },
    { card: 'mobile-hospital', player: 0 },
    { card: 'one-quiet-night' },
    { card: 'special-orders', player: 1 },
    { card: 'sequencing-breakthrough' },
    { card: 'patient-zero', city: 'lima' },
    { card: 'widespread-panic' },
    { card: 'complex-molecular-structure', color: 'red' },
  ]);
  expect([cardsToCure(state, 0, 'red'), cardsToCure(state, 0, 'blue'), cardsToCure(state, 1, 'red')]).toEqual(
    [4, 3, 5],
  );
  expect(inForce(deal('base'))).toEqual([]);
});

test('an emergency is in force for as long as it has work to do', () => {
  const start = {
    ruleset: EMERGENCY,
    expansions: ['on-the-brink'],
    challenges: ['emergency-events'],
    players: [{ role: 'archivist' }, players[1]],
  };
  const limited = createPosition({ ...start, crisis: 'limited-options' });
  expect([inForce(limited), handLimit(limited), handLimit(limited, 1)]).toEqual([
    [{ card: 'limited-options' }],
    7,
    6,
  ]);
  let state = createPosition({
    ...start,
    turn: { actionsLeft: 0 },
    nextPlayerCards: ['logistics-failure', 'lima'],
  });
  const seen = Array.from({ length: 5 }, () => inForce((state = apply(state, { type: 'continue' }))).length);
  expect(seen).toEqual([1, 1, 0, 0, 0]);
});

test('Sample Delivery takes the consent of its giver too', () => {
  const team = [
    { role: 'medic', hand: ['sample-delivery'] },
    { role: 'scientist', hand: ['lima'] },
    { role: 'researcher' },
  ];
  expect(
    consentOf(createPosition({ ruleset: EMERGENCY, players: team }), {
      type: 'sample-delivery',
      card: 'lima',
      taker: 2,
    }),
  ).toEqual([1, 2]);
});

test('a lab cure that a variant makes free takes no card', () => {
  const lab = { lines: { upper: { card: 'red', color: 'red', tested: true, cubes: { red: 4 } } } };
  const state = createPosition({
    ruleset: LAB,
    challenges: ['lab'],
    variant: { cureCards: 2 },
    players,
    lab,
  });
  expect(apply(state, { type: 'discover-cure', color: 'red', cards: [] }).diseases.red).toBe('eradicated');
});

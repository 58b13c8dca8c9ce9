import { apply, createPosition, decision } from 'pandemic-rules';
import { evaluate, greedyBot } from 'pandemic-rules/bots';
import { describe, expect, test } from 'vitest';

const BLUE = ['essen', 'london', 'madrid', 'milan', 'paris'];
const TEAMMATE = { role: 'quarantine-specialist', city: 'sydney' };

/** The bot's first actions, and the state after them. */
function plays(count, position) {
  let state = createPosition(position);
  const actions = [];
  while (actions.length < count && !state.outcome) {
    actions.push(greedyBot(1).choose(state));
    state = apply(state, actions.at(-1));
  }
  return { actions, types: actions.map(({ type }) => type), state };
}

const seating =
  (game) =>
  (player, more = {}, teammate = {}) => ({
    ...game,
    players: [
      { role: 'researcher', ...player },
      { ...TEAMMATE, ...teammate },
    ],
    ...more,
  });
const lab = seating({ ruleset: 'in-the-lab' });
const emergency = seating({ ruleset: 'state-of-emergency', challenges: ['quarantines'] });
const superbug = seating({ ruleset: 'state-of-emergency', challenges: ['superbug'] });
const solo = (player, hand, more = {}) => ({
  ruleset: 'in-the-lab',
  players: [{ role: 'scientist', ...player }],
  cdc: { hand },
  turn: { phase: 'infect', infectSteps: 0, cdcActions: 1 },
  ...more,
});

const FULL = { paris: { blue: 3 }, tokyo: { red: 3 } };
const INFECTING = { epidemics: 1, turn: { phase: 'infect' }, cubes: FULL };
const NEEDS_ESSEN = { role: 'medic', hand: BLUE.slice(1) };

test.each([
  [
    { type: 'treat', color: 'yellow', city: 'miami' },
    lab({ role: 'field-director' }, { cubes: { miami: { yellow: 3 } } }),
  ],
  [
    { type: 'field-drive', pawn: 1, to: 'atlanta' },
    lab({ role: 'field-director' }, {}, { city: 'miami', hand: BLUE }),
  ],
  [
    { type: 'send-card', card: 'essen', taker: 1 },
    lab({ role: 'local-liaison', hand: ['essen'] }, {}, { ...NEEDS_ESSEN, city: 'milan' }),
  ],
  [
    { type: 'pilot-flight', to: 'atlanta', passenger: 1 },
    lab({ role: 'pilot', city: 'lima' }, {}, { city: 'lima', hand: BLUE }),
  ],
  [
    { type: 'suppress', card: 'osaka', city: 'tokyo' },
    lab({ role: 'virologist', city: 'lagos', hand: ['osaka'] }, { cubes: { tokyo: { red: 3 } } }),
  ],
  [
    { type: 'discover-cure', color: 'blue' },
    lab({ role: 'virologist', hand: [...BLUE.slice(1), 'lima', 'lagos'] }),
  ],
  [
    { type: 'improved-sanitation' },
    lab({ hand: ['improved-sanitation'] }, { cubes: { atlanta: { blue: 3 } } }),
  ],
  [{ type: 'infection-zone-ban' }, lab({ hand: ['infection-zone-ban'] }, INFECTING)],
  [{ type: 'sequencing-breakthrough' }, lab({ hand: [...BLUE.slice(1), 'sequencing-breakthrough'] })],

  [{ type: 'cdc-cure', color: 'blue' }, solo({}, BLUE)],
  [{ type: 'cdc-draw' }, solo({}, [])],
  [{ type: 'cdc-move', by: 'drive', to: 'miami' }, solo({}, [], { cubes: { miami: { yellow: 3 } } })],
  [
    { type: 'cdc-exchange', give: 'essen', take: 'lima' },
    solo({ hand: ['essen'] }, [...BLUE.slice(1), 'lima']),
  ],
  [{ type: 'cdc-reassign', role: 'scientist' }, solo({ role: 'contingency-planner' }, [])],
  [{ type: 'discard', card: 'lima' }, solo({}, [...BLUE.slice(1), 'tokyo', 'osaka', 'seoul', 'lima'])],

  [{ type: 'quarantine' }, emergency({}, { cubes: { atlanta: { blue: 2 } } })],
  [
    { type: 'remote-quarantine', card: 'lima', city: 'delhi' },
    emergency({ role: 'colonel', hand: ['lima'] }, { cubes: { delhi: { black: 3 } } }),
  ],
  [
    { type: 'local-initiative', city: 'delhi' },
    emergency({ hand: ['local-initiative'] }, { cubes: { delhi: { black: 3 } } }),
  ],
  [{ type: 'respond', to: 'atlanta' }, emergency({ role: 'first-responder', city: 'delhi', hand: BLUE })],
  [
    { type: 'first-response', color: 'red' },
    emergency(
      { role: 'first-responder' },
      { ...INFECTING, turn: { phase: 'infect', firstResponse: 'tokyo' } },
    ),
  ],
  [
    { type: 'emergency-response', color: 'red' },
    emergency(
      { hand: ['emergency-response'] },
      { ...INFECTING, turn: { phase: 'infect', emergencyResponse: 'tokyo' } },
    ),
  ],
  [
    { type: 'discover-cure', color: 'blue' },
    emergency({ role: 'gene-splicer', hand: ['paris', 'essen', 'lima', 'delhi', 'tokyo'] }),
  ],
  [
    { type: 'treat', color: 'red', city: 'tokyo' },
    emergency({ role: 'pharmacist', hand: ['tokyo'] }, { cubes: FULL }),
  ],
  [
    { type: 'dispense', city: 'tokyo' },
    emergency({ role: 'pharmacist' }, { cubes: FULL, diseases: { red: 'cured' } }),
  ],
  [{ type: 'advance-team' }, emergency({ hand: ['advance-team'] }, INFECTING)],
  [
    { type: 'emergency-conference', player: 0, pawns: [1] },
    emergency({ hand: ['emergency-conference'] }, {}, { hand: BLUE }),
  ],
  [
    { type: 'sample-delivery', card: 'essen', taker: 1 },
    emergency({ role: 'scientist', hand: ['essen', 'sample-delivery'] }, {}, NEEDS_ESSEN),
  ],
])('it plays %j', (action, position) => expect(plays(1, position).actions).toMatchObject([action]));

test('Infection Rumor dismisses the card that would break out', () => {
  const position = emergency(
    { hand: ['infection-rumor'] },
    { ...INFECTING, nextInfections: ['lima', 'tokyo'] },
  );
  expect(plays(2, position).actions).toEqual([
    { type: 'infection-rumor' },
    { type: 'dismiss-rumor', card: 'tokyo' },
  ]);
});

test('Resource Planning draws the card of a cure first, and the epidemic last', () => {
  const more = { turn: { actionsLeft: 0 }, nextPlayerCards: ['epidemic', 'lima', 'tokyo', 'essen'] };
  const [, { order }] = plays(2, emergency({ hand: [...BLUE.slice(1), 'resource-planning'] }, more)).actions;
  expect([order.slice(0, 2).includes('essen'), order[3]]).toEqual([true, 'epidemic']);
});

describe('in the lab', () => {
  const bench = (player, state, more) =>
    lab({ role: 'generalist', ...player }, { challenges: ['lab'], lab: state, ...more });

  test('it ties a line, grows two cubes into four, tests and cures', () => {
    const state = { lines: { upper: { card: 'blue' } }, dishes: { 'sample-1': { blue: 2 } } };
    const position = bench({ hand: BLUE }, state, {
      variant: { actionsPerTurn: 6 },
      cubes: { delhi: { blue: 1 } },
    });
    expect(plays(6, position).types).toEqual([
      'characterize',
      'process',
      'process',
      'process',
      'test',
      'discover-cure',
    ]);
  });

  test('it samples a cube that the line lacks, and no other', () => {
    const state = { lines: { upper: { card: 'blue', color: 'blue' } } };
    const treat = (color) => plays(1, bench({}, state, { cubes: { atlanta: { [color]: 3 } } })).actions[0];
    expect([treat('blue').dish, treat('red')]).toEqual([
      expect.stringMatching(/^sample/),
      { type: 'treat', color: 'red' },
    ]);
  });

  test('it changes a sequence card that the team has no cards for', () => {
    const position = bench(
      { hand: BLUE },
      { lines: { upper: { card: 'red' } } },
      { nextSequenceCards: ['blue'] },
    );
    expect(plays(3, position).actions).toMatchObject([
      { type: 'sequence' },
      { line: 'upper' },
      { type: 'characterize', color: 'blue' },
    ]);
  });

  test('it cures in dealt games', () => {
    const options = { ruleset: 'in-the-lab', challenges: ['lab'], players: 2, difficulty: 'introductory' };
    expect(evaluate(greedyBot, { ...options, seeds: { from: 1, to: 4 } }).cures).toBeGreaterThan(0);
  });
});

describe('against the Superbug', () => {
  const cubes = { paris: { purple: 1 }, lima: { purple: 1 }, miami: { purple: 2 } };

  test('it cures purple, collects the dose and delivers it', () => {
    const { types, state } = plays(
      4,
      superbug({ hand: ['paris', 'lima', 'tokyo', 'delhi', 'cairo'] }, { cubes }),
    );
    expect(types).toEqual(['discover-cure', 'collect-vaccine', 'drive', 'distribute-vaccine']);
    expect([state.cubes.miami.purple, decision(state).kind]).toEqual([0, 'draw']);
  });

  test('it builds a second factory where a station can be spared', () => {
    const more = { cubes, diseases: { purple: 'cured' }, factories: { delhi: 0 } };
    expect(plays(1, superbug({}, { ...more, stations: ['atlanta', 'tokyo'] })).types).toEqual([
      'build-factory',
    ]);
    expect(plays(1, superbug({}, more)).types).not.toEqual(['build-factory']);
  });

  test('it quarantines what it cannot treat', () => {
    expect(plays(2, superbug({}, { cubes })).actions).toEqual([
      { type: 'drive', to: 'miami' },
      { type: 'quarantine' },
    ]);
  });
});

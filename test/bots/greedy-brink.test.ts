import { apply, createPosition } from 'pandemic-rules';
import { greedyBot } from 'pandemic-rules/bots';
import { expect, test } from 'vitest';

const BLUE = ['essen', 'london', 'madrid', 'milan', 'paris'];

function plays(count, player, more = {}, teammate = {}) {
  const players = [
    { role: 'researcher', ...player },
    { role: 'quarantine-specialist', city: 'sydney', ...teammate },
  ];
  let state = createPosition({ ruleset: 'on-the-brink', players, ...more });
  return Array.from({ length: count }, () => {
    const action = greedyBot(1).choose(state);
    state = apply(state, action);
    return action;
  });
}

test.each([
  [
    'an Archivist recovers the last card of a set',
    { type: 'recover-card' },
    { role: 'archivist', hand: BLUE.slice(1) },
    { playerDiscard: ['atlanta'] },
  ],
  [
    'an Epidemiologist collects one',
    { type: 'collect-card', card: 'essen', giver: 1 },
    { role: 'epidemiologist', hand: BLUE.slice(1) },
    {},
    { city: 'atlanta', hand: ['essen', 'lima'] },
  ],
  [
    'Re-examined Research brings one back',
    { type: 're-examined-research', player: 0, card: 'essen' },
    { hand: [...BLUE.slice(1), 're-examined-research'] },
    { playerDiscard: ['lima', 'essen'] },
  ],
  [
    'a Field Operative samples rather than treats',
    { type: 'take-sample', color: 'blue' },
    { role: 'field-operative' },
    { cubes: { atlanta: { blue: 2 } } },
  ],
  [
    'and takes three samples and three cards to a station',
    { type: 'drive', to: 'miami' },
    { role: 'field-operative', city: 'bogota', hand: BLUE.slice(2), samples: { blue: 3 } },
    { cubes: { lima: { yellow: 2 } } },
  ],
  [
    'a Troubleshooter flies for free',
    { type: 'direct-flight', to: 'paris' },
    { role: 'troubleshooter', hand: BLUE.slice(1) },
    { cubes: { paris: { blue: 2 } } },
  ],
  [
    'New Assignment replaces a role that it makes no use of',
    { type: 'new-assignment', player: 0, role: 'scientist' },
    { role: 'dispatcher', hand: ['new-assignment'] },
  ],
])('%s', (_, action, ...position) => expect(plays(1, ...position)).toEqual([action]));

test('Rapid Vaccine Deployment follows a cure, with as many cubes as it can take', () => {
  const cubes = { paris: { blue: 3 }, milan: { blue: 2 }, chicago: { blue: 1 } };
  const [cure, deployment] = plays(2, { hand: [...BLUE, 'rapid-vaccine-deployment'] }, { cubes });
  expect([cure.type, deployment.cubes.length]).toEqual(['discover-cure', 5]);
});

test('Mobile Hospital opens a turn, and takes from the fuller color', () => {
  expect(plays(3, { hand: ['mobile-hospital'] }, { cubes: { miami: { yellow: 3, blue: 1 } } })).toEqual([
    { type: 'mobile-hospital' },
    { type: 'drive', to: 'miami' },
    { type: 'remove-cube', color: 'yellow' },
  ]);
});

test("Special Orders brings a teammate's set to a station", () => {
  expect(plays(3, { hand: ['special-orders'] }, {}, { city: 'bogota', hand: BLUE })).toEqual([
    { type: 'special-orders', pawn: 1 },
    { type: 'drive', to: 'miami', pawn: 1 },
    { type: 'drive', to: 'atlanta', pawn: 1 },
  ]);
});

test('a travel ban comes just before the infection cards', () => {
  const more = { epidemics: 1, turn: { actionsLeft: 0 }, nextPlayerCards: ['lima', 'tokyo'] };
  expect(plays(2, { hand: ['commercial-travel-ban'] }, more)).toEqual([
    { type: 'continue' },
    { type: 'commercial-travel-ban' },
  ]);
});

test('purple is cured with spare cards, and never with a set that is nearly whole', () => {
  const more = { challenges: ['mutation'], cubes: { paris: { purple: 1, blue: 1 } } };
  expect(plays(1, { hand: BLUE }, { ...more, diseases: { blue: 'cured' } })[0]).toMatchObject({
    color: 'purple',
  });
  expect(plays(1, { hand: [...BLUE.slice(1), 'lima'] }, more)[0].type).not.toBe('discover-cure');
});

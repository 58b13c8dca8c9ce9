// Situations that random positions seldom hold.
const black = ['algiers', 'baghdad', 'delhi', 'moscow'];

const red = ['beijing', 'manila', 'sydney'];
const allBut = (color) =>
  Object.fromEntries(
    ['blue', 'yellow', 'black', 'red'].filter((each) => each !== color).map((each) => [each, 'eradicated']),
  );

const BRINK = [
  {
    players: [
      { role: 'field-operative', hand: black, samples: { black: 3, red: 1 } },
      { role: 'scientist', hand: ['rapid-vaccine-deployment', 'new-assignment'] },
    ],
    cubes: {
      cairo: { black: 3 },
      istanbul: { black: 2 },
      delhi: { black: 1 },
      karachi: { black: 1 },
      lima: { black: 1 },
    },
  },
  {
    challenges: ['mutation'],
    players: [
      { role: 'scientist', hand: ['lima', 'paris', 'tokyo', 'cairo'] },
      { role: 'containment-specialist', hand: ['remote-treatment'] },
    ],
    diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
    cubes: { atlanta: { purple: 1 } },
  },
  {
    players: [
      { role: 'containment-specialist', hand: ['mobile-hospital', 'special-orders'] },
      { role: 'medic' },
    ],
    cubes: Object.fromEntries(
      ['atlanta', 'chicago', 'miami', 'washington'].map((city) => [city, { blue: 2, red: 1 }]),
    ),
    turn: { mobileHospital: true },
  },
  {
    challenges: ['virulent-strain'],
    players: [{ role: 'troubleshooter' }, { role: 'archivist' }],
    strain: { color: 'red', cards: ['rate-effect'] },
    diseases: { red: 'eradicated' },
    infectionDiscard: ['tokyo', 'osaka'],
    nextPlayerCards: ['hidden-pocket'],
  },
];

const LAB = [
  {
    players: [{ role: 'scientist' }],
    cdc: { hand: ['borrowed-time'] },
    turn: { phase: 'infect', infectSteps: 0, cdcActions: 1 },
  },
  {
    challenges: ['lab'],
    players: [{ role: 'scientist', hand: red }, { role: 'medic' }],
    diseases: allBut('red'),
    lab: { lines: { upper: { card: 'red', color: 'red', tested: true, cubes: { red: 4 } } } },
  },
  {
    players: [
      { role: 'virologist', hand: [...red, 'lima', 'miami', 'paris', 'london'] },
      { role: 'pilot', hand: ['sequencing-breakthrough'] },
    ],
    cubes: { tokyo: { red: 2 } },
  },
  {
    players: [{ role: 'medic', hand: ['paris', 'borrowed-time', 're-examined-research'] }],
    cdc: { hand: [...black, 'cairo', 'government-grant', 'lima'] },
    playerDiscard: ['tokyo'],
    turn: { phase: 'infect' },
    nextPlayerCards: ['epidemic'],
  },
  {
    challenges: ['lab'],
    players: [
      { role: 'local-liaison', hand: [...red, 'seoul', 'tokyo', 'paris'] },
      { role: 'researcher', city: 'essen' },
    ],
    stations: ['atlanta', 'essen'],
    cubes: { osaka: { red: 2 } },
    lab: {
      lines: { upper: { card: 'red', color: 'red', cubes: { red: 4 } }, lower: { card: 'any-red' } },
      discard: [
        'blue',
        'yellow',
        'black',
        'blue-yellow',
        'blue-black',
        'blue-red',
        'yellow-black',
        'yellow-red',
        'black-red',
        'any-blue',
        'any-yellow',
        'any-black',
      ],
    },
  },
  {
    challenges: ['lab'],
    players: [{ role: 'epidemiologist' }, { role: 'field-director' }],
    lab: { dishes: { centrifuge: { blue: 13 }, separator: { blue: 6 } } },
  },
  {
    challenges: ['lab'],
    players: [{ role: 'scientist' }, { role: 'medic' }],
    lab: { neverPlaced: ['black'] },
    diseases: allBut('black'),
    playerDeckSize: 1,
  },
  {
    challenges: ['virulent-strain', 'worldwide-panic'],
    players: [
      { role: 'field-director', hand: ['infection-zone-ban', 'improved-sanitation'] },
      { role: 'scientist' },
    ],
    strain: { color: 'purple', cards: ['highly-contagious', 'resistant-to-treatment'] },
    cubes: { atlanta: { purple: 3 }, miami: { purple: 2 }, osaka: { red: 3 }, tokyo: { red: 3 } },
    nextInfections: ['osaka', 'atlanta'],
  },
];

const EMERGENCY = [
  {
    challenges: ['superbug'],
    players: [
      { role: 'scientist', hand: [...black.slice(2), 'paris', 'lima', 'bonus-red-1'] },
      { role: 'medic' },
    ],
    stations: ['atlanta', 'miami'],
    cubes: { atlanta: { purple: 2 }, paris: { purple: 1 }, lima: { purple: 1 } },
    nextPlayerCards: ['bonus-blue-1'],
  },
  {
    challenges: ['superbug'],
    players: [
      { role: 'pharmacist', hand: ['paris', 'bonus-blue-1'], doses: 20 },
      { role: 'first-responder' },
    ],
    diseases: { purple: 'cured' },
    factories: { lima: 1, paris: 1, tokyo: 0 },
    cubes: { paris: { purple: 2, blue: 1 }, sydney: { purple: 1 } },
    turn: { actionsLeft: 0 },
    nextPlayerCards: ['epidemic'],
  },
  {
    challenges: ['superbug'],
    players: [{ role: 'researcher', doses: 1 }, { role: 'medic' }],
    diseases: { ...allBut(), purple: 'cured' },
    factories: { atlanta: 2 },
    cubes: { atlanta: { purple: 1 } },
  },
  {
    challenges: ['emergency-events', 'quarantines'],
    expansions: ['on-the-brink'],
    players: [
      { role: 'gene-splicer', hand: ['paris', 'london', 'lima', 'cairo', 'tokyo', 'new-assignment'] },
      { role: 'scientist', hand: ['advance-team', 'emergency-response'] },
    ],
    cubes: { osaka: { red: 3, blue: 3 } },
    nextPlayerCards: ['patient-zero', 'epidemic', 'time-runs-out', 'disease-zones-expand'],
    nextInfections: ['osaka'],
  },
];

export const STAGED = Object.entries({
  'on-the-brink': BRINK,
  'in-the-lab': LAB,
  'state-of-emergency': EMERGENCY,
}).flatMap(([ruleset, positions]) => positions.map((position) => ({ ruleset, ...position })));

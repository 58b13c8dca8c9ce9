// Finer points of the emergencies.
import { casesOf, discard, finds, GO, lists, team, treat } from './cases.js';
import { drawing, infecting, NO_INFECTION_CITIES } from './scenes.js';

const holds = casesOf({
  ruleset: 'state-of-emergency',
  expansions: ['in-the-lab'],
  challenges: ['emergency-events', 'quarantines'],
});
const also = (...challenges) => ({ challenges: ['emergency-events', 'quarantines', ...challenges] });
const patient = (city) => ({ crisis: 'patient-zero', patientZero: city });
const first = (card) => ({ type: 'resolve-crisis', card });
const seven = ['bangkok', 'beijing', 'jakarta', 'manila', 'osaka', 'seoul', 'tokyo'];

holds(
  'emergencies precede mutation events, which end none, and those precede epidemics',
  { ...also('mutation'), ...drawing('epidemic', 'time-runs-out', 'mutation-intensifies') },
  GO,
  finds({ 'decision.kind': 'crisis', 'turn.pending': ['mutation-intensifies', 'epidemic'] }),
  GO,
  finds({ 'decision.kind': 'epidemic', crisis: 'time-runs-out' }),
);

holds(
  'of three emergencies the player picks each next one',
  { crisis: 'time-runs-out', ...drawing('widespread-panic', 'limited-options', 'containment-failure') },
  GO,
  first('containment-failure'),
  finds({ 'decision.kind': 'crisis', crisis: null }),
  GO,
  lists('resolve-crisis', { card: 'widespread-panic' }, { card: 'limited-options' }),
  first('limited-options'),
  GO,
  finds({ delayed: ['containment-failure', 'widespread-panic'], crisis: null, 'decision.kind': 'infect' }),
);

holds(
  'each copy of Time Runs Out draws its card',
  {
    crises: ['time-runs-out', 'time-runs-out'],
    crisis: 'time-runs-out',
    ...drawing('time-runs-out', 'epidemic', 'epidemic', 'epidemic'),
  },
  GO,
  finds({ 'decision.kind': 'epidemic', 'turn.pending.length': 3 }),
);

holds(
  'Time Runs Out loses when its card cannot be drawn',
  { ...drawing('time-runs-out', 'essen'), playerDeckSize: 2 },
  GO,
  finds({ outcome: { result: 'lost', reason: 'player-deck' } }),
);

holds(
  "but the Lab challenge's win holds there too",
  {
    ...also('lab'),
    ...drawing('time-runs-out', 'essen'),
    playerDeckSize: 2,
    lab: { neverPlaced: ['blue', 'yellow', 'black', 'red'] },
  },
  GO,
  finds({ outcome: { result: 'won' } }),
);

holds(
  'Limited Options is obeyed between drawn cards, and never inside an epidemic',
  {
    crisis: 'limited-options',
    ...drawing('epidemic', 'epidemic'),
    players: team({ hand: seven.slice(1) }, { hand: ['sample-delivery', 'lima'] }),
  },
  GO,
  GO,
  { type: 'sample-delivery', card: 'lima', taker: 0 },
  finds({ decision: { kind: 'discard', player: 0, count: 1 } }),
  discard('lima'),
  finds({ 'decision.kind': 'epidemic' }),
);

holds(
  'the usual hand limit waits for every drawn card',
  {
    ...drawing('epidemic', 'widespread-panic'),
    players: team({ hand: seven }, { hand: ['sample-delivery', 'lima'] }),
  },
  GO,
  { type: 'sample-delivery', card: 'lima', taker: 0 },
  finds({ 'decision.kind': 'epidemic' }),
  GO,
  GO,
  finds({ 'decision.kind': 'discard' }),
);

holds(
  "Patient Zero's card is discarded after the next emergency, in time for an epidemic's Intensify",
  { ...patient('lima'), ...drawing('epidemic', 'disease-hot-spot'), bottomInfections: ['osaka', 'cairo'] },
  GO,
  finds({ infectionDiscard: ['osaka', 'lima'], patientZero: null, crisis: null }),
  GO,
  GO,
  finds({ 'infectionLayers.1': ['cairo', 'lima', 'osaka'] }),
);

holds(
  'Patient Zero acts once in a turn of two steps, though the first is skipped',
  {
    ...drawing('patient-zero', 'logistics-failure'),
    quietNight: true,
    bottomInfections: ['lima'],
    nextInfections: ['osaka', 'cairo'],
  },
  GO,
  first('logistics-failure'),
  GO,
  GO,
  finds({ 'cubes.lima.yellow': 1, quietNight: true }),
  GO,
  GO,
  GO,
  finds({ 'cubes.lima.yellow': 1, infectionDiscard: ['osaka', 'cairo'], 'turn.player': 1 }),
);

holds(
  "Patient Zero's eradicated cubes break out and can be treated, and their own cards do nothing",
  {
    ...patient('santiago'),
    ...infecting('lima', 'osaka'),
    diseases: { yellow: 'eradicated' },
    cubes: { santiago: { yellow: 3 } },
    players: team({}, { city: 'santiago' }),
  },
  GO,
  GO,
  GO,
  treat('yellow'),
  finds({
    outbreaks: 1,
    'cubes.lima.yellow': 1,
    'cubes.santiago.yellow': 0,
    'diseases.yellow': 'eradicated',
  }),
);

holds(
  'with no infection card left, Patient Zero has no city',
  {
    ...drawing('patient-zero', 'widespread-panic'),
    ...NO_INFECTION_CITIES,
  },
  GO,
  first('patient-zero'),
  finds({ crisis: 'patient-zero', patientZero: null }),
  GO,
  finds({ crisis: null, infectionDiscard: [] }),
);

holds(
  'Disease Zones Expand places its cubes before any outbreak, as one chain and one step of a marker',
  {
    ...drawing('disease-zones-expand', 'tokyo'),
    quarantines: { madrid: 2 },
    delayed: ['containment-failure'],
    cubes: { london: { red: 3 }, paris: { red: 3 }, essen: { red: 1 }, madrid: { yellow: 1, black: 1 } },
  },
  GO,
  finds({
    outbreaks: 3,
    quarantines: { madrid: 1 },
    'cubes.new-york.red': 2,
    'cubes.essen.red': 3,
    'cubes.milan.red': 2,
    'cubes.madrid': { blue: 0, yellow: 1, black: 1, red: 0 },
  }),
);

holds(
  'Sanitation Breakdown and each later epidemic move the marker',
  {
    epidemics: 1,
    ...drawing('sanitation-breakdown', 'epidemic'),
    infectionDiscard: ['lima', 'cairo', 'paris'],
  },
  GO,
  GO,
  GO,
  GO,
  GO,
  finds({ 'turn.player': 0 }),
  GO,
  finds({ 'turn.player': 1, epidemics: 2 }),
);

holds(
  'no other emergency moves the rate marker',
  { epidemics: 2, ...drawing('logistics-failure', 'essen'), quietNight: true },
  GO,
  GO,
  GO,
  GO,
  finds({ 'turn.player': 1 }),
);

holds(
  'Patient Zero never acts inside an Infect Cities step',
  { ...patient('lima'), turn: { phase: 'infect', infected: 1 }, nextInfections: ['osaka'] },
  GO,
  finds({ 'cubes.lima.yellow': 0, 'turn.player': 1 }),
);

// Finer points of the Superbug challenge.
import { casesOf, cure, drive, finds, GO, lists, refused, team, virulent } from './cases.js';
import { drawing, infecting } from './scenes.js';

const holds = casesOf({
  ruleset: 'state-of-emergency',
  expansions: ['in-the-lab'],
  challenges: ['superbug'],
});
const also = (...challenges) => ({ challenges: ['superbug', ...challenges] });
const strain = (color, ...cards) => ({ ...also('virulent-strain'), ...virulent(color, ...cards) });
const purpleIn = (...cities) => ({ cubes: Object.fromEntries(cities.map((city) => [city, { purple: 1 }])) });
const cured = { diseases: { purple: 'cured' }, ...purpleIn('sydney') };
const fourGone = { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' };

holds(
  'two superbug cards act as one, and a purple strain then has Chronic Effect and Rate Effect',
  {
    ...strain('purple', 'chronic-effect', 'rate-effect'),
    ...infecting('superbug-1', 'superbug-2', 'lima', 'osaka', 'cairo'),
  },
  GO,
  finds({ 'cubes.lima.purple': 2, 'cubes.lima.yellow': 0, 'removed.infectionCards': [] }),
  GO,
  GO,
  finds({ 'cubes.osaka.purple': 0, 'cubes.cairo.black': 1, 'turn.player': 1 }),
);

holds(
  "a purple city's own card triggers neither, even after a superbug card",
  {
    ...strain('purple', 'chronic-effect', 'rate-effect'),
    ...infecting('superbug-1', 'lima', 'osaka'),
    ...purpleIn('lima', 'osaka'),
  },
  GO,
  GO,
  finds({ 'cubes.lima.purple': 2, 'cubes.lima.yellow': 1, 'turn.player': 1 }),
);

holds(
  "a card whose cube turns purple still triggers its own color's Rate Effect, but not its Chronic Effect",
  { ...strain('red', 'chronic-effect', 'rate-effect'), ...infecting('superbug-1', 'osaka', 'lima', 'cairo') },
  GO,
  GO,
  GO,
  finds({ 'cubes.osaka.purple': 1, 'cubes.osaka.red': 0, 'cubes.cairo.black': 1, 'turn.player': 1 }),
);

holds(
  'a card of an eradicated color is not turned, but feeds the purple that is there',
  { ...infecting('superbug-1', 'lima', 'miami'), diseases: { yellow: 'eradicated' }, ...purpleIn('miami') },
  GO,
  GO,
  finds({ 'cubes.lima.purple': 0, 'cubes.miami.purple': 2, 'supply.yellow': 24 }),
);

holds(
  'once purple is eradicated, each superbug card leaves as it is drawn',
  { ...infecting('superbug-2', 'superbug-1', 'lima'), diseases: { purple: 'eradicated' } },
  GO,
  finds({ 'removed.infectionCards': ['superbug-2', 'superbug-1'], 'cubes.lima.yellow': 1, 'turn.player': 0 }),
);

holds(
  'an epidemic passes over a superbug card, and its purple counts toward the strain',
  {
    ...also('virulent-strain'),
    ...drawing('hidden-pocket', 'essen'),
    bottomInfections: ['superbug-1', 'lima'],
    cubes: { lima: { purple: 2 }, paris: { purple: 1 } },
  },
  GO,
  finds({ 'cubes.lima.yellow': 3, 'cubes.lima.purple': 3, 'strain.color': 'purple' }),
);

holds(
  "Patient Zero's card brings purple once, as it is set aside",
  {
    ...also('emergency-events'),
    ...drawing('patient-zero', 'essen'),
    bottomInfections: ['lima'],
    ...purpleIn('lima'),
  },
  GO,
  finds({ 'cubes.lima.purple': 2, 'cubes.lima.yellow': 0 }),
  GO,
  finds({ 'cubes.lima.purple': 2, 'cubes.lima.yellow': 1 }),
);

holds(
  "Complex Molecular Structure's card names a third purple city, and a bonus card counts but names none",
  {
    ...strain('purple', 'complex-molecular-structure'),
    sequencingBreakthrough: { player: 0 },
    ...purpleIn('lima', 'paris', 'tokyo'),
    players: team({ hand: ['lima', 'paris', 'tokyo', 'cairo', 'bonus-red-1'] }),
  },
  lists(
    'discover-cure',
    { color: 'purple', cards: ['bonus-red-1', 'lima', 'paris', 'tokyo'] },
    { color: 'purple', cards: ['cairo', 'lima', 'paris', 'tokyo'] },
  ),
);

holds(
  'a bonus card is no city card for a flight, a role or an event',
  { players: team({ role: 'colonel', hand: ['bonus-blue-1', 'sample-delivery'] }, { role: 'medic' }) },
  lists('direct-flight'),
  lists('remote-quarantine'),
  lists('sample-delivery'),
  lists('share-knowledge', { card: 'bonus-blue-1', giver: 0, taker: 1 }),
);

holds(
  'the Medic clears purple with each dose that comes to hand, and only then',
  {
    ...cured,
    ...purpleIn('miami', 'atlanta', 'sydney'),
    factories: { atlanta: 1 },
    players: team({ role: 'medic' }),
  },
  { type: 'collect-vaccine', doses: 1 },
  finds({ 'cubes.atlanta.purple': 0, 'players.0.doses': 0 }),
  drive('miami'),
  finds({ 'cubes.miami.purple': 1 }),
);

holds(
  'a win by the Medic stops an Emergency Conference',
  {
    diseases: { ...fourGone, purple: 'cured' },
    ...purpleIn('atlanta'),
    players: team(
      { hand: ['emergency-conference'] },
      { role: 'medic', city: 'lima', doses: 1 },
      { role: 'dispatcher', city: 'lima' },
    ),
  },
  { type: 'emergency-conference', player: 0, pawns: [2, 1] },
  finds({ outcome: { result: 'won' }, 'players.1.city': 'atlanta', 'players.2.city': 'lima' }),
);

holds(
  'each factory is one station fewer, its city may get another, but never a second factory',
  {
    ...cured,
    factories: { atlanta: 0, lima: 0 },
    stations: ['paris', 'cairo', 'tokyo', 'delhi'],
    players: team({ hand: ['atlanta'] }),
  },
  refused({ type: 'build-station' }, 'must-move-station'),
  { type: 'build-station', from: 'paris' },
  refused({ type: 'build-factory' }, 'factory-exists'),
  lists('shuttle-flight', ...['lima', 'cairo', 'tokyo', 'delhi'].map((to) => ({ to }))),
);

holds(
  'a factory is no station for the lab, or for opening a line',
  { ...also('lab'), ...cured, factories: { chicago: 0 } },
  { type: 'sequence' },
  lists('place-sequence', {}, { line: 'upper' }),
  { type: 'place-sequence' },
  drive('chicago'),
  refused({ type: 'sequence' }, 'no-station'),
);

holds(
  'an empty supply gives no factory a dose, and asks nothing',
  {
    ...cured,
    factories: { lima: 24, cairo: 0, paris: 0 },
    quietNight: true,
    turn: { actionsLeft: 1 },
    nextPlayerCards: ['essen', 'milan'],
  },
  { type: 'build-factory' },
  GO,
  GO,
  finds({ factories: { atlanta: 0, lima: 24, cairo: 0, paris: 0 }, decision: { kind: 'action', player: 1 } }),
);

holds(
  'a returned dose can make the supply just enough, and two steps end one turn',
  {
    ...also('emergency-events'),
    ...cured,
    factories: { lima: 0, paris: 0 },
    players: team({}, { doses: 23 }),
    quietNight: true,
    ...drawing('logistics-failure', 'essen'),
    nextInfections: ['osaka', 'cairo'],
  },
  GO,
  GO,
  GO,
  lists('return-dose', { player: 1 }),
  { type: 'return-dose', player: 1 },
  GO,
  finds({ factories: { lima: 1, paris: 1 }, 'turn.player': 1 }),
);

holds(
  "the lab's one purple cube goes into either sample dish, and can be grown",
  { ...also('lab'), lab: { dishes: { 'sample-1': { red: 1 } } } },
  finds({ 'supply.purple': 23 }),
  refused({ type: 'process', from: 'sample-1', to: 'centrifuge', color: 'purple' }, 'dish-lacks-color'),
  { type: 'process', from: 'sample-1', to: 'separator', purple: 'sample-2' },
  refused({ type: 'process', from: 'separator', to: 'growth', purple: 'sample-1' }, 'purple-cube-used'),
  { type: 'process', from: 'sample-2', to: 'centrifuge', color: 'purple' },
  { type: 'process', from: 'centrifuge', to: 'growth' },
  finds({ 'lab.dishes.growth.purple': 2, 'lab.purpleWaits': false, 'supply.purple': 22 }),
);

holds(
  'a bonus card ties only its own color, and purple takes the card of one of its cities',
  {
    ...also('lab'),
    lab: { lines: { upper: { card: 'any-red' } } },
    ...purpleIn('lima'),
    players: team({ hand: ['bonus-red-1', 'lima'] }),
  },
  refused({ type: 'characterize', line: 'upper', color: 'purple', card: 'bonus-red-1' }, 'not-a-city-card'),
  lists(
    'characterize',
    ...[
      ['red', 'bonus-red-1'],
      ['yellow', 'lima'],
      ['purple', 'lima'],
    ].map(([color, card]) => ({ line: 'upper', color, card })),
  ),
  { type: 'process', from: 'sample-1', to: 'centrifuge', color: 'purple', purple: 'sample-1' },
);

holds(
  "the Lab challenge's win by an empty deck needs purple eradicated",
  {
    ...also('lab'),
    ...cured,
    lab: { neverPlaced: ['blue', 'yellow', 'black', 'red'] },
    ...drawing(),
    playerDeckSize: 0,
  },
  GO,
  finds({ outcome: { result: 'lost', reason: 'player-deck' } }),
);

holds(
  'the last doses go one to a factory',
  { ...cured, ...infecting(), quietNight: true, factories: { atlanta: 0, lima: 0, paris: 22 } },
  GO,
  { type: 'supply-factory', city: 'lima' },
  lists('supply-factory', { city: 'atlanta' }, { city: 'paris' }),
  { type: 'supply-factory', city: 'paris' },
  finds({ factories: { atlanta: 0, lima: 1, paris: 23 }, 'turn.player': 1 }),
  refused({ type: 'collect-vaccine', doses: 1 }, 'too-few-doses'),
);

holds(
  'however cheap, the purple cure takes its two purple cities',
  {
    variant: { cureCards: 2 },
    ...purpleIn('lima', 'paris'),
    players: team({ hand: ['lima', 'paris', 'tokyo'] }),
  },
  lists(
    'discover-cure',
    { color: 'red', cards: ['tokyo'] },
    { color: 'blue', cards: ['paris'] },
    { color: 'yellow', cards: ['lima'] },
    { color: 'purple', cards: ['lima', 'paris'] },
  ),
);

holds(
  'a lab cure that eradicates purple wins, and leaves its line as it is',
  {
    ...also('lab'),
    diseases: fourGone,
    players: team({ hand: ['lima', 'paris'] }),
    lab: {
      purpleWaits: false,
      lines: { upper: { card: 'any-red', color: 'purple', tested: true, cubes: { blue: 6, purple: 2 } } },
    },
  },
  cure('purple', ['lima', 'paris']),
  finds({ outcome: { result: 'won' }, 'lab.lines.upper.color': 'purple', factories: { atlanta: 1 } }),
);

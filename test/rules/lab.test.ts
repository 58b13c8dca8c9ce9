// Finer points of the Lab challenge, alone and with the other challenges.
import { casesOf, cure, discard, finds, GO, lists, refused, team, treat, virulent } from './cases.js';
import { drawing, infecting } from './scenes.js';

const holds = casesOf({ ruleset: 'in-the-lab', challenges: ['lab'] });
const also = (...challenges) => ({ challenges: ['lab', ...challenges] });
const row = (counts = {}) => ({ blue: 0, yellow: 0, black: 0, red: 0, ...counts });
const line = (card, color, cubes = {}, tested = false) => ({ card, color, cubes, tested });
const upper = (first, dishes = {}) => ({ lab: { lines: { upper: first }, dishes } });
const send = (from, to, more = {}) => ({ type: 'process', from, to, ...more });
const tie = (color, card, name = 'upper') => ({ type: 'characterize', line: name, color, card });
const test = (card, city) => ({ type: 'test', line: 'upper', card, ...(city && { city }) });
const SEQUENCE = { type: 'sequence' };
const place = (name) => ({ type: 'place-sequence', line: name });
const red = ['beijing', 'manila', 'sydney'];
const seven = ['algiers', 'baghdad', 'delhi', 'moscow', ...red];
const finishedRed = upper(line('red', 'red', { red: 4 }, true));
const finishedPurple = upper(line('any-blue', 'purple', { blue: 4, yellow: 1, black: 1, purple: 2 }, true));

holds(
  'a Treat of three cubes gives the lab one',
  { players: team({ role: 'medic', city: 'lima' }), cubes: { lima: { yellow: 3 } } },
  lists(
    'treat',
    { color: 'yellow' },
    { color: 'yellow', dish: 'sample-1' },
    { color: 'yellow', dish: 'sample-2' },
  ),
  treat('yellow', { dish: 'sample-1' }),
  finds({ 'lab.dishes.sample-1': row({ yellow: 1 }), 'supply.yellow': 23 }),
);

holds(
  'each dish has its own routes, and a line must be tied to take cubes',
  {
    stations: ['atlanta', 'lima'],
    lab: {
      lines: { upper: line('red', 'red'), lower: { card: 'blue' } },
      dishes: {
        'sample-1': { red: 1 },
        'sample-2': { blue: 1, black: 1 },
        centrifuge: { red: 1 },
        separator: { red: 1 },
        growth: { red: 1 },
      },
    },
  },
  lists(
    'process',
    { from: 'sample-1', to: 'centrifuge', color: 'red' },
    { from: 'sample-1', to: 'separator' },
    { from: 'sample-2', to: 'centrifuge', color: 'blue' },
    { from: 'sample-2', to: 'centrifuge', color: 'black' },
    { from: 'sample-2', to: 'separator' },
    ...['centrifuge', 'separator'].map((from) => ({ from, to: 'growth' })),
    ...['centrifuge', 'separator', 'growth'].map((from) => ({ from, to: 'upper' })),
  ),
  send('centrifuge', 'growth'),
  finds({ 'lab.dishes.growth': row({ red: 3 }) }),
  send('sample-1', 'separator'),
  finds({ 'lab.dishes.separator': row({ red: 2 }) }),
);

holds(
  'the supply can pay for a doubling with its last cubes, and the first short color loses',
  {
    variant: { cubesPerColor: 6 },
    lab: { dishes: { centrifuge: { blue: 3 }, separator: { yellow: 1, black: 4, red: 4 } } },
  },
  send('centrifuge', 'growth'),
  finds({ 'supply.blue': 0, outcome: null }),
  send('separator', 'growth'),
  finds({ outcome: { result: 'lost', reason: 'cubes', color: 'black' } }),
);

holds(
  'the spots of an eradicated color take what is left, in the order of colors, and displace nothing',
  {
    diseases: { yellow: 'eradicated' },
    ...upper(line('yellow-red', 'red', { red: 4 }), {
      growth: { blue: 1, black: 1 },
      centrifuge: { yellow: 1, red: 2 },
    }),
  },
  send('growth', 'upper'),
  finds({ 'lab.lines.upper.cubes': row({ blue: 1, red: 4 }), 'supply.black': 24 }),
  send('centrifuge', 'upper'),
  finds({ 'lab.lines.upper.cubes': row({ blue: 1, red: 5 }), 'supply.yellow': 24, 'supply.red': 19 }),
);

holds(
  'a cube keeps its spot when Hidden Pocket ends an eradication, but no other takes one',
  {
    ...also('virulent-strain'),
    ...virulent('yellow', 'slippery-slope'),
    ...drawing('hidden-pocket', 'essen'),
    players: team({}, { role: 'epidemiologist' }),
    diseases: { yellow: 'eradicated' },
    bottomInfections: ['lima'],
    quietNight: true,
    ...upper(line('blue-yellow', 'blue', { black: 1 }), {
      growth: { yellow: 1, red: 1 },
      centrifuge: { yellow: 2 },
    }),
  },
  GO,
  GO,
  GO,
  finds({ 'diseases.yellow': 'cured' }),
  send('growth', 'upper'),
  send('centrifuge', 'upper'),
  finds({ 'lab.lines.upper.cubes': row({ yellow: 2, black: 1 }) }),
);

holds(
  'a new card seats cubes on the spots of an eradicated color',
  {
    diseases: { black: 'eradicated' },
    ...upper(line('red', 'red', { red: 4 })),
    nextSequenceCards: ['black-red'],
  },
  SEQUENCE,
  place('upper'),
  finds({ 'lab.lines.upper.cubes.red': 4 }),
);

holds(
  'a new card keeps a test, and sends the cubes that no longer fit to the supply',
  { ...upper(line('yellow-red', 'red', { yellow: 1, red: 5 }, true)), nextSequenceCards: ['red', 'blue'] },
  SEQUENCE,
  place('upper'),
  finds({
    'lab.lines.upper.cubes': row({ red: 4 }),
    'lab.lines.upper.tested': true,
    'supply.red': 20,
    'supply.yellow': 24,
  }),
  SEQUENCE,
  place('upper'),
  finds({
    'lab.lines.upper': { card: 'blue', color: null, tested: false, cubes: row(), cards: [] },
    'lab.discard': ['yellow-red', 'red'],
  }),
);

holds(
  'a line that is tied anew closes its rival, which one station cannot open again',
  {
    players: team({ hand: ['tokyo'] }),
    nextSequenceCards: ['blue'],
    lab: {
      lines: { upper: { ...line('red', 'red', { red: 2 }), cards: ['osaka'] }, lower: { card: 'any-blue' } },
    },
  },
  tie('red', 'tokyo', 'lower'),
  finds({ 'lab.lines.upper': null, 'lab.discard': ['red'], playerDiscard: ['osaka'], 'supply.red': 24 }),
  SEQUENCE,
  lists('place-sequence', {}, { line: 'lower' }),
);

holds(
  "a cure's card is shuffled back in when the sequence deck is empty",
  {
    players: team({ hand: red }),
    lab: {
      ...finishedRed.lab,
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
        'any-red',
      ],
    },
  },
  cure('red', red.slice(1)),
  finds({ 'lab.discard': [], 'secret.sequenceDeck.length': 13, 'lab.lines.upper.color': null }),
);

holds(
  'all that changes a cure changes its three cards',
  {
    ...also('virulent-strain'),
    ...virulent('red', 'complex-molecular-structure'),
    ...finishedRed,
    sequencingBreakthrough: { player: 0 },
    players: team({ role: 'virologist', hand: ['tokyo', 'osaka', 'lima', 'miami', 'paris'] }),
  },
  lists('discover-cure', { color: 'red', cards: ['lima', 'miami', 'osaka', 'tokyo'] }),
  cure('red', ['tokyo', 'osaka', 'lima', 'miami']),
  finds({ sequencingBreakthrough: null, 'diseases.red': 'eradicated' }),
);

holds(
  'under Worldwide Panic purple is tied and tested by its cities',
  {
    ...also('worldwide-panic'),
    cubes: { lima: { purple: 1 }, paris: { purple: 1 } },
    players: team({ hand: ['lima', 'paris', 'tokyo'] }),
    ...upper({ card: 'any-blue' }, { centrifuge: { purple: 1 } }),
  },
  refused(tie('purple', 'tokyo'), 'no-cubes'),
  tie('purple', 'lima'),
  send('centrifuge', 'upper'),
  lists(
    'test',
    { line: 'upper', card: 'paris', city: 'lima' },
    { line: 'upper', card: 'paris', city: 'paris' },
  ),
);

holds(
  "its cure takes any cards, even with Complex Molecular Structure's",
  {
    ...also('virulent-strain', 'worldwide-panic'),
    ...virulent('purple', 'complex-molecular-structure'),
    ...finishedPurple,
    cubes: { lima: { purple: 1 } },
    players: team({ hand: ['paris', 'tokyo', 'cairo'] }),
  },
  lists('discover-cure', { color: 'purple', cards: ['cairo', 'paris', 'tokyo'] }),
);

holds(
  'under Mutation any card tests purple, and the last purple cube wins',
  {
    ...also('mutation'),
    diseases: { blue: 'eradicated', yellow: 'eradicated', black: 'eradicated', red: 'eradicated' },
    cubes: { lima: { purple: 1 } },
    players: team({ hand: ['tokyo'] }),
    ...upper(line('any-blue', 'purple', { blue: 1 })),
  },
  test('tokyo', 'lima'),
  finds({ outcome: { result: 'won' } }),
);

holds(
  "Government Grant's lab action is its holder's, anywhere, and comes before a discard",
  {
    ...infecting(),
    players: team(
      { hand: [...seven, 'paris'] },
      { city: 'lima', hand: ['government-grant', 'airlift', 'tokyo'] },
    ),
    ...upper({ card: 'red' }),
  },
  { type: 'government-grant', city: 'cairo' },
  finds({ decision: { kind: 'free-lab-action', player: 1 } }),
  refused(discard('paris'), 'must-take-lab-action'),
  refused({ type: 'airlift', pawn: 0, to: 'lima' }, 'must-take-lab-action'),
  lists('characterize', { line: 'upper', color: 'red', card: 'tokyo' }),
  SEQUENCE,
  finds({ 'decision.kind': 'sequence', 'decision.player': 1 }),
  place('lower'),
  finds({ decision: { kind: 'discard', player: 0, count: 1 } }),
);

holds(
  "a station's free action leaves the role's unused, which needs a station",
  { turn: { player: 1, actionsLeft: 1 }, players: team({}, { city: 'lima', hand: ['lima'] }) },
  refused(SEQUENCE, 'no-station'),
  { type: 'build-station' },
  SEQUENCE,
  { type: 'place-sequence' },
  finds({ 'decision.kind': 'draw' }),
  SEQUENCE,
  { type: 'place-sequence' },
  refused(SEQUENCE, 'no-actions-left'),
);

holds(
  'a disease that has had a cube keeps an empty deck from winning, even with none left',
  {
    lab: { neverPlaced: ['red', 'black'] },
    ...infecting('tokyo', 'lima'),
    playerDeckSize: 0,
    diseases: { blue: 'eradicated', yellow: 'eradicated' },
    players: team({}, { city: 'tokyo' }),
  },
  GO,
  GO,
  treat('red'),
  { type: 'pass' },
  GO,
  finds({ 'lab.neverPlaced': ['black'], outcome: { result: 'lost', reason: 'player-deck' } }),
);

holds(
  'only a tied line can be tested',
  { players: team({ hand: ['tokyo'] }), ...upper({ card: 'red' }) },
  refused(test('tokyo'), 'line-untied'),
  refused({ ...test('tokyo'), line: 'lower' }, 'line-closed'),
);

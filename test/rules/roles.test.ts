// Finer points of the later boxes' roles, and of the responses to an epidemic.
import { casesOf, cure, drive, finds, GO, lists, refused, team, treat, virulent } from './cases.js';
import { drawing } from './scenes.js';

const holds = casesOf({
  ruleset: 'state-of-emergency',
  expansions: ['in-the-lab'],
  challenges: ['superbug'],
});
const also = (...challenges) => ({ challenges: ['superbug', ...challenges] });
const strain = (color, ...cards) => ({ ...also('virulent-strain'), ...virulent(color, ...cards) });
const epidemicIn = (city) => ({ ...drawing('epidemic', 'essen'), bottomInfections: [city] });

const splicer = (...hand) => ({ players: team({ role: 'gene-splicer', hand }) });

holds(
  "Sequencing Breakthrough spares any one of the Gene Splicer's cards",
  { ...splicer('essen', 'paris', 'lima', 'cairo', 'bonus-red-1'), sequencingBreakthrough: { player: 0 } },
  lists(
    'discover-cure',
    ...['essen', 'paris', 'lima', 'cairo', 'bonus-red-1'].map((kept) => ({
      color: 'blue',
      cards: ['bonus-red-1', 'cairo', 'essen', 'lima', 'paris'].filter((card) => card !== kept),
    })),
  ),
);

holds(
  "in the lab, Complex Molecular Structure adds the Gene Splicer's only card of the disease's color",
  {
    ...strain('blue', 'complex-molecular-structure'),
    ...also('virulent-strain', 'lab'),
    ...splicer('paris', 'lima', 'cairo', 'tokyo'),
    lab: { lines: { upper: { card: 'blue', color: 'blue', cubes: { blue: 4 }, tested: true } } },
  },
  refused(cure('blue', ['lima', 'cairo', 'tokyo']), 'wrong-cure-mix'),
  cure('blue', ['paris', 'lima', 'cairo', 'tokyo']),
);

holds(
  'a response Treats no purple, and no color that the Medic clears on arriving',
  {
    ...epidemicIn('lima'),
    diseases: { yellow: 'cured' },
    cubes: { lima: { purple: 1 }, miami: { yellow: 1 } },
    players: team({ hand: ['emergency-response'] }, { role: 'medic' }),
  },
  GO,
  GO,
  lists('emergency-response', { pawn: 0, color: 'yellow' }, { pawn: 1 }),
  { type: 'emergency-response', pawn: 1 },
  finds({ 'cubes.lima.yellow': 0, 'cubes.lima.purple': 2 }),
);

holds(
  'the role and the event each answer an epidemic, with Improved Sanitation and a dish',
  {
    ...also('lab'),
    ...epidemicIn('lima'),
    improvedSanitation: { player: 0 },
    players: team({ hand: ['emergency-response'] }, { role: 'first-responder' }),
  },
  GO,
  GO,
  { type: 'first-response', color: 'yellow', dish: 'sample-2' },
  finds({ 'cubes.lima.yellow': 1, 'lab.dishes.sample-2.yellow': 1 }),
  { type: 'emergency-response', pawn: 1, color: 'yellow' },
  finds({ 'cubes.lima.yellow': 0, 'supply.yellow': 23 }),
);

holds(
  'a response with nothing to Treat has no dish, and needs a pawn that moves',
  {
    ...also('lab'),
    ...epidemicIn('lima'),
    quarantines: { lima: 2 },
    players: team({ city: 'lima', hand: ['emergency-response'] }, { role: 'colonel' }),
  },
  GO,
  GO,
  lists('emergency-response', { pawn: 1 }),
  refused({ type: 'emergency-response', pawn: 1, dish: 'sample-1' }, 'part-unwanted'),
  { type: 'emergency-response', pawn: 1 },
  finds({ quarantines: { lima: 2 } }),
);

holds(
  "only the active player's response frees the pawns in the epidemic's city",
  {
    ...strain('yellow', 'government-interference'),
    ...drawing('slippery-slope', 'essen'),
    bottomInfections: ['lima'],
    players: team({ hand: ['emergency-response', 'airlift'] }, { role: 'first-responder' }),
  },
  GO,
  GO,
  { type: 'first-response', color: 'yellow' },
  refused({ type: 'airlift', pawn: 1, to: 'paris' }, 'pawn-held'),
  { type: 'emergency-response', pawn: 0, color: 'yellow' },
  { type: 'airlift', pawn: 1, to: 'paris' },
);

holds(
  "the Pharmacist's Treat from afar costs two actions under Resistant to Treatment, and a bonus card's cube one",
  {
    ...strain('red', 'resistant-to-treatment'),
    cubes: { tokyo: { red: 3 }, paris: { red: 1 } },
    turn: { actionsLeft: 3 },
    players: team({ role: 'pharmacist', hand: ['tokyo', 'bonus-red-1'] }),
  },
  treat('red', { city: 'tokyo' }),
  lists('treat'),
  lists('dispense', { city: 'tokyo', color: 'red' }),
);

holds(
  "a Pilot's Special Orders drive a teammate, and a flight enters only its destination",
  {
    players: team({ role: 'pilot', hand: ['special-orders'] }, { role: 'containment-specialist' }),
    cubes: { chicago: { blue: 2 }, miami: { yellow: 2 }, tokyo: { red: 2 } },
  },
  { type: 'special-orders', pawn: 1 },
  lists('drive', ...['chicago', 'miami', 'washington'].map((to) => ({ to, pawn: 1 }))),
  { type: 'pilot-flight', to: 'tokyo', passenger: 1 },
  { type: 'pilot-flight', to: 'osaka' },
  finds({ 'cubes.chicago.blue': 2, 'cubes.tokyo.red': 1, 'players.1.city': 'tokyo' }),
);

holds(
  'a Colonel who returns finds six markers, and places none by arriving',
  { markers: 6, players: team({ hand: ['new-assignment'] }) },
  { type: 'new-assignment', player: 0, role: 'colonel' },
  drive('miami'),
  finds({ markers: 6, quarantines: {} }),
);

holds(
  "a Medic's response cannot name a color that the arrival clears",
  {
    ...epidemicIn('lima'),
    diseases: { red: 'cured' },
    cubes: { lima: { red: 1 } },
    players: team({ role: 'medic', hand: ['emergency-response'] }),
  },
  GO,
  GO,
  refused({ type: 'emergency-response', pawn: 0, color: 'red' }, 'no-cubes'),
);

holds(
  'only a role with a reach Treats in another city',
  { cubes: { miami: { yellow: 1 } } },
  refused(treat('yellow', { city: 'miami' }), 'out-of-reach'),
);

holds(
  "nobody has another role's action",
  { stations: ['atlanta', 'lima'], cubes: { tokyo: { red: 1 } }, players: team({ hand: ['osaka'] }) },
  refused({ type: 'remote-quarantine', card: 'osaka', city: 'lima' }, 'role-required'),
  refused({ type: 'suppress', card: 'osaka', city: 'tokyo' }, 'role-required'),
  refused({ type: 'respond', to: 'lima' }, 'role-required'),
);

holds(
  "the Gene Splicer's other cards are one of each color",
  splicer('essen', 'paris', 'lima', 'miami', 'cairo', 'tokyo'),
  lists(
    'discover-cure',
    ...['lima', 'miami'].map((card) => ({
      color: 'blue',
      cards: ['cairo', 'essen', card, 'paris', 'tokyo'],
    })),
  ),
);

holds(
  "the Gene Splicer's usual cure is listed once",
  {
    ...splicer('essen', 'paris'),
    ...also('lab'),
    sequencingBreakthrough: { player: 0 },
    lab: { lines: { upper: { card: 'blue', color: 'blue', cubes: { blue: 4 }, tested: true } } },
  },
  lists('discover-cure', { color: 'blue', cards: ['essen', 'paris'] }),
);

holds(
  'the Pharmacist takes an uncured cube only by a bonus card of its color',
  { cubes: { tokyo: { red: 1 } }, players: team({ role: 'pharmacist', hand: ['osaka', 'bonus-blue-1'] }) },
  refused({ type: 'dispense', city: 'tokyo', color: 'red' }, 'not-cured'),
);

holds(
  'two actions are enough under Resistant to Treatment',
  { ...strain('blue', 'resistant-to-treatment'), cubes: { atlanta: { blue: 1 } }, turn: { actionsLeft: 2 } },
  treat('blue'),
  finds({ 'decision.kind': 'draw' }),
);

holds(
  'the Pilot flies elsewhere',
  { players: team({ role: 'pilot' }) },
  refused({ type: 'pilot-flight', to: 'atlanta' }, 'already-there'),
);

holds(
  'a pawn that is already there responds without arriving',
  {
    ...epidemicIn('lima'),
    players: team(
      { role: 'first-responder' },
      { role: 'containment-specialist', city: 'lima', hand: ['emergency-response'] },
    ),
  },
  GO,
  GO,
  { type: 'emergency-response', pawn: 1, color: 'yellow' },
  finds({ 'cubes.lima.yellow': 2 }),
  { type: 'first-response', color: 'yellow' },
);

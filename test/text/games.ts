// Play in every game, in which a rare type of action is as likely as a flight.
import { createGame, createPosition, legalActions, step } from 'pandemic-rules';
import { FULL_GAMES } from './all.js';

export function* playFrom(before, seed, turns = 6) {
  let random = seed;
  const pick = (items) => items[(random = (random * 48271) % 0x7fffffff) % items.length];
  while (!before.outcome && before.turn.number <= turns) {
    const legal = legalActions(before);
    const type = pick([...new Set(legal.map((action) => action.type))]);
    const action = pick(legal.filter((each) => each.type === type));
    const { state: after, effects } = step(before, action);
    yield { before, legal, action, effects, after };
    before = after;
  }
}

const emergency = { ruleset: 'state-of-emergency', expansions: ['in-the-lab'] };

/** A lab at work, with a line that is tied and one that is not. */
export const LAB_TABLE = createPosition({
  ...emergency,
  challenges: ['lab', 'superbug'],
  players: [
    {
      role: 'field-director',
      hand: ['atlanta', 'osaka', 'paris', 'bonus-red-1', 'government-grant'],
      doses: 2,
    },
    { role: 'pilot', hand: ['emergency-conference', 'resource-planning', 'local-initiative'] },
    { role: 'colonel', city: 'miami', hand: ['lima', 'sample-delivery'] },
  ],
  cubes: { atlanta: { blue: 2, purple: 1 }, chicago: { blue: 1, purple: 2 }, tokyo: { red: 1 } },
  diseases: { yellow: 'eradicated', purple: 'cured' },
  quarantines: { lima: 2, tokyo: 1 },
  factories: { atlanta: 3 },
  stations: ['atlanta', 'cairo'],
  lab: {
    dishes: { 'sample-1': { blue: 2, red: 1 }, growth: { red: 2 } },
    lines: {
      upper: { card: 'yellow-red', color: 'red', cubes: { red: 2 }, cards: ['seoul'] },
      lower: { card: 'blue-black' },
    },
  },
});

export const SOLO_TABLE = createPosition({
  ruleset: 'in-the-lab',
  players: [
    {
      role: 'virologist',
      hand: ['manila', 'osaka', 'seoul', 'tokyo', 'lima', 'lagos', 'bogota'],
      city: 'lima',
    },
  ],
  stations: ['lima'],
  nextPlayerCards: ['paris', 'essen'],
  cdc: {
    hand: ['algiers', 'baghdad', 'cairo', 'delhi', 'moscow', 're-examined-research'],
    retired: ['medic'],
  },
  playerDiscard: ['milan'],
});

const EMERGENCY_TABLE = createPosition({
  ...emergency,
  challenges: ['emergency-events'],
  players: [
    { role: 'pilot', hand: ['infection-rumor', 'emergency-response', 'advance-team'] },
    { role: 'first-responder', hand: ['improved-sanitation'] },
  ],
  nextPlayerCards: ['patient-zero', 'epidemic', 'widespread-panic', 'time-runs-out'],
});

export const NEW_TABLES = [LAB_TABLE, SOLO_TABLE, EMERGENCY_TABLE];

export const MOVES = [
  ...FULL_GAMES.flatMap((game, at) => [...playFrom(createGame({ ...game, seed: at }), at + 1, 12)]),
  ...NEW_TABLES.flatMap((table) => [1, 2, 3].flatMap((seed) => [...playFrom(table, seed * 7919, 3)])),
];

// Games of On the Brink in which every new card has a part.
import { createPosition, step } from 'pandemic-rules';
import { playFrom } from './games.js';

const challenges = ['virulent-strain', 'mutation'];

const POSITIONS = [
  {
    players: [
      {
        role: 'field-operative',
        hand: ['atlanta', 'paris', 'essen', 'lima', 'tokyo', 'rapid-vaccine-deployment'],
        samples: { blue: 3, purple: 3 },
      },
      { role: 'epidemiologist', hand: ['mobile-hospital', 'special-orders', 'milan'] },
      { role: 'archivist', city: 'chicago', hand: ['re-examined-research', 'forecast'] },
    ],
    playerDiscard: ['chicago', 'osaka'],
    cubes: {
      atlanta: { blue: 2, purple: 1 },
      chicago: { blue: 3, red: 1 },
      washington: { blue: 1, purple: 2 },
      miami: { yellow: 1, red: 1 },
      lima: { purple: 1 },
    },
    nextInfections: ['mutation-1', 'lima', 'mutation-2'],
    nextPlayerCards: ['mutation-spreads', 'mutation-threatens', 'rate-effect', 'government-interference'],
  },
  {
    players: [
      { role: 'troubleshooter', hand: ['cairo', 'commercial-travel-ban'] },
      { role: 'containment-specialist', hand: ['new-assignment', 'remote-treatment'] },
      { role: 'contingency-planner', stored: 'borrowed-time' },
      { role: 'medic' },
      { role: 'scientist' },
    ],
    cubes: { chicago: { blue: 2 }, miami: { blue: 3 }, washington: { blue: 2 } },
    nextPlayerCards: ['mutation-intensifies', 'chronic-effect'],
  },
];

export const BRINK_TABLES = POSITIONS.map((position) =>
  createPosition({ ruleset: 'on-the-brink', challenges, ...position }),
);

/** Chance would seldom lead to Mobile Hospital's choice, or to a cure with a vaccine to follow. */
const OPENINGS = [
  [{ type: 'mobile-hospital' }, { type: 'drive', to: 'chicago' }],
  [{ type: 'discover-cure', color: 'blue', cards: ['atlanta', 'essen', 'paris'], samples: true }],
].map((actions) => actions.reduce((state, action) => step(state, action).state, BRINK_TABLES[0]));

export const BRINK_MOVES = [
  ...BRINK_TABLES.flatMap((table) => [1, 2, 3, 4].flatMap((seed) => [...playFrom(table, seed * 7919)])),
  ...OPENINGS.flatMap((table) => [...playFrom(table, 1)]),
];

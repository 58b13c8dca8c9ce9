import type { Entries } from '../../entry.js';
import { full, inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { play, see, treat } from '../../examples/steps.js';

export const IMPROVED_SANITATION = {
  'event.improved-sanitation': {
    title: 'Improved Sanitation',
    text: 'For one round, each Treat takes one more cube of the same color from that city, if there is one. No other removal grows.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['event.one-round'],
    examples: [
      {
        title: 'A Treat takes two cubes, and the next the one that is left',
        position: { ...inTheLab({ hand: ['improved-sanitation'] }), cubes: { atlanta: { blue: 3, red: 1 } } },
        steps: [
          play({ type: 'improved-sanitation' }),
          play(treat('blue'), { type: 'cubes-removed', count: 2 }),
          play(treat('blue'), { type: 'cubes-removed', count: 1 }),
          see({ cubes: { atlanta: { blue: 0, red: 1 } } }),
        ],
      },
      {
        title: 'The Virologist’s removal does not grow',
        position: {
          ...inTheLab({ role: 'virologist', hand: ['improved-sanitation', 'paris'] }),
          cubes: full('blue', 'atlanta'),
        },
        steps: [
          play({ type: 'improved-sanitation' }),
          play({ type: 'suppress', card: 'paris', city: 'atlanta' }),
          see({ cubes: { atlanta: { blue: 2 } } }),
        ],
      },
    ],
  },
} satisfies Entries;

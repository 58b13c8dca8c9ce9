import type { Entries } from '../../phrasebook/source.js';

export const crises = {
  contamination: {
    name: 'Contamination',
    description: () =>
      'Each city linked to the current player’s gains a cube in the color of that player’s city.',
  },
  'hot-spot': {
    name: 'Hot Spot',
    description: () => 'The city of the bottom infection card is infected with 3 cubes, as in an epidemic.',
  },
  'limited-options': {
    name: 'Limited Options',
    description: ({ handLimit, emergencies }) =>
      `Until the next ${emergencies ? 'emergency' : 'crisis'}, the hand limit is ${handLimit - 1}.`,
  },
  'logistics-failure': {
    name: 'Logistics Failure',
    description: () => 'The turn in which it is drawn has an extra Infect Cities step.',
    effects: {
      'infection-step-added': () => 'This turn gains an extra Infect Cities step.',
    },
  },
  'planes-grounded': {
    name: 'Planes Grounded',
    description: () => 'Until the next crisis, there are no direct or charter flights.',
  },
  'unacceptable-losses': {
    name: 'Unacceptable Losses',
    description: () =>
      'The bottom infection card is discarded, and 3 cubes of its color leave the supply for good.',
  },
} satisfies Entries;

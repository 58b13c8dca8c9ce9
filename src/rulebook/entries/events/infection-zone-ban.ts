import type { Entries } from '../../entry.js';
import { full, infecting, inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { go, play, see } from '../../examples/steps.js';

export const INFECTION_ZONE_BAN = {
  'event.infection-zone-ban': {
    title: 'Infection Zone Ban',
    text: 'For one round, an outbreak starts no other: a linked city gains cubes only up to three.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['event.one-round', 'outbreak.chain'],
    examples: [
      {
        title: 'Osaka breaks out, and a full Tokyo does not',
        position: {
          ...inTheLab({ hand: ['infection-zone-ban'] }),
          ...infecting('osaka'),
          cubes: full('red', 'osaka', 'tokyo'),
        },
        steps: [
          play({ type: 'infection-zone-ban' }),
          go({ type: 'cube-prevented', city: 'tokyo', by: 'infection-zone-ban' }),
          see({ outbreaks: 1, cubes: { taipei: { red: 1 }, tokyo: { red: 3 }, seoul: { red: 0 } } }),
        ],
      },
    ],
  },
} satisfies Entries;

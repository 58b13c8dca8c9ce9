import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY, marked } from '../../examples/scenes.js';
import { play, refuse, see } from '../../examples/steps.js';

export const LOCAL_INITIATIVE = {
  'event.local-initiative': {
    title: 'Local Initiative',
    text: 'Any city without a marker is quarantined. That it moves a marker when all are out is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['quarantine.place'],
    examples: [
      {
        title: 'With all four markers out, one of them moves to Lima',
        position: {
          ...emergency({}, { hand: ['local-initiative'] }),
          ...marked({ paris: 1, tokyo: 2, cairo: 2, miami: 2 }),
        },
        steps: [
          refuse({ type: 'local-initiative', city: 'lima' }, 'must-move-marker', 'event.local-initiative'),
          play(
            { type: 'local-initiative', city: 'lima', from: 'paris' },
            { type: 'marker-placed', city: 'lima', from: 'paris' },
          ),
          see({ quarantines: { lima: 2 } }),
        ],
      },
    ],
  },
} satisfies Entries;

import type { AnyStrainCard } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { characterize, testLine, tied, UNTIED_RED, withLab } from '../../examples/lab.js';
import {
  drawing,
  EMERGENCY,
  emergency,
  EMERGENCY_ONLY,
  infecting,
  LAB,
  virulent,
  WITH_BRINK,
  WITH_LAB,
  type Scene,
} from '../../examples/scenes.js';
import { go, play, refuse, restsAt, see } from '../../examples/steps.js';

const BOTH_ON: Partial<Scene> = { challenges: ['superbug', 'lab'] };

export const SUPERBUG_AND_OTHER_BOXES = {
  'superbug.strain': {
    title: 'The superbug as the strain',
    text: 'Purple can become the strain. Chronic Effect and Rate Effect then act only when a superbug card turns a cube purple. Complex Molecular Structure’s extra card must name a further city with purple, and Hidden Pocket and Resistant to Treatment do nothing.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['strain.color'],
    examples: [
      {
        title: 'A cube that is turned purple is doubled, and brings an extra card',
        position: {
          ...emergency(),
          ...purpleStrain('chronic-effect', 'rate-effect'),
          ...infecting('superbug-1', 'seoul', 'essen', 'lima'),
        },
        steps: [
          go(),
          go(),
          go(),
          see({ cubes: { seoul: { purple: 2 }, lima: { yellow: 1 } } }),
          restsAt('action', 1),
        ],
      },
      {
        title: 'Purple that merely grows does neither',
        position: {
          ...emergency(),
          ...purpleStrain('chronic-effect', 'rate-effect'),
          ...infecting('seoul', 'essen'),
          cubes: { seoul: { purple: 1 } },
        },
        steps: [go(), go(), see({ cubes: { seoul: { red: 1, purple: 2 } } }), restsAt('action', 1)],
      },
      {
        title: 'Hidden Pocket leaves purple eradicated',
        position: {
          ...emergency(),
          ...purpleStrain('slippery-slope'),
          ...drawing('hidden-pocket', 'essen'),
          bottomInfections: ['lima'],
          diseases: { purple: 'eradicated' },
        },
        steps: [go(), go(), see({ diseases: { purple: 'eradicated' } })],
      },
    ],
  },
  'superbug.lab': {
    title: 'The superbug in the lab',
    text: 'In the Lab challenge one purple cube of the supply waits beside the lab, and may be put in either sample dish just before a Process. It is the only one that the lab will get. For purple, Characterize and Test each need the card of a city that has purple, and the cure takes city cards of any colors. A bonus card can Characterize or Test its own color.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['lab.process', 'lab.cure'],
    examples: [
      {
        title: 'A purple cube is set aside at the start',
        options: {
          ruleset: EMERGENCY,
          seed: 1,
          players: 2,
          expansions: [LAB],
          challenges: ['superbug', 'lab'],
        },
        steps: [see({ supply: { purple: 20 }, lab: { purpleWaits: true } })],
      },
      {
        title: 'The one purple cube goes in with a Process',
        position: {
          ...emergency(),
          ...WITH_LAB,
          ...withLab(UNTIED_RED, { 'sample-2': { red: 1 } }),
          ...BOTH_ON,
        },
        steps: [
          see({ supply: { purple: 23 } }),
          play({ type: 'process', from: 'sample-1', to: 'separator', purple: 'sample-1' }),
          see({ lab: { dishes: { separator: { purple: 1 } }, purpleWaits: false } }),
          refuse(
            { type: 'process', from: 'sample-2', to: 'separator', purple: 'sample-2' },
            'purple-cube-used',
            'superbug.lab',
          ),
        ],
      },
      {
        title: 'A bonus card ties its own color, and testing purple needs a purple city',
        position: {
          ...emergency({ hand: ['bonus-red-1', 'paris', 'tokyo'] }),
          ...WITH_LAB,
          ...withLab(UNTIED_RED, {}, tied('any-red', 'purple', { red: 1 }, 'lima')),
          ...BOTH_ON,
          stations: ['atlanta', 'lima'],
          cubes: { tokyo: { purple: 2 } },
        },
        steps: [
          play(characterize('upper', 'red', 'bonus-red-1')),
          refuse(testLine('lower', 'paris', 'tokyo'), 'no-cubes', 'lab.test'),
          play(testLine('lower', 'tokyo', 'tokyo')),
          see({ cubes: { tokyo: { purple: 1 } } }),
        ],
      },
    ],
  },
} satisfies Entries;

function purpleStrain(...cards: AnyStrainCard[]): Partial<Scene> {
  return { ...WITH_BRINK, ...virulent('purple', ...cards), challenges: ['superbug', 'virulent-strain'] };
}

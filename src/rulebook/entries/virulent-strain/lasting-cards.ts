import type { Entries } from '../../entry.js';
import {
  brink,
  BRINK_ONLY,
  drawing,
  FOUR_BLACK,
  full,
  infecting,
  THREE_BLACK,
  virulent,
} from '../../examples/scenes.js';
import { cure, cureWithSamples, go, play, refuse, restsAt, see } from '../../examples/steps.js';

const COMPLEX = 'strain.complex-molecular-structure';
const FIVE_BLACK = [...FOUR_BLACK, 'cairo'] as const;
const SIX_BLACK = [...FIVE_BLACK, 'tehran'] as const;

export const LASTING_STRAIN_CARDS = {
  'strain.chronic-effect': {
    title: 'Chronic Effect',
    text: 'Lasting. In Infect Cities, a card of the strain’s color puts 2 cubes in a city that has none of the strain. Epidemics and outbreaks are unchanged.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Only a city of the strain’s color that has none of it gains two',
        position: {
          ...brink(),
          ...virulent('red', 'chronic-effect', 'hidden-pocket', 'unacceptable-loss'),
          ...infecting('seoul', 'tokyo', 'lima'),
          cubes: { seoul: { blue: 1 }, tokyo: { red: 1 } },
        },
        steps: [
          go(),
          go(),
          go(),
          see({ cubes: { seoul: { red: 2 }, tokyo: { red: 2 }, lima: { yellow: 1 } } }),
        ],
      },
      {
        title: 'An outbreak still gives each neighbor one cube, and a shield stops both',
        position: {
          ...brink({}, { role: 'quarantine-specialist', city: 'sydney' }),
          ...virulent('red', 'chronic-effect'),
          ...infecting('osaka', 'jakarta'),
          cubes: full('red', 'osaka'),
        },
        steps: [go(), go(), see({ cubes: { tokyo: { red: 1 }, taipei: { red: 1 }, jakarta: { red: 0 } } })],
      },
      {
        title: 'An epidemic still gives three',
        position: {
          ...brink(),
          ...virulent('red', 'chronic-effect'),
          ...drawing('rate-effect', 'essen'),
          bottomInfections: ['osaka'],
        },
        steps: [go(), see({ cubes: full('red', 'osaka'), outbreaks: 0 })],
      },
      {
        title: 'The second cube loses the game if the supply has only one',
        position: {
          ...brink(),
          ...virulent('red', 'chronic-effect'),
          ...infecting('osaka'),
          removed: { cubes: { red: 4 } },
          cubes: {
            ...full('red', 'tokyo', 'seoul', 'taipei', 'manila', 'beijing', 'jakarta'),
            sydney: { red: 1 },
          },
        },
        steps: [
          go(),
          see({ cubes: { osaka: { red: 1 } }, outcome: { result: 'lost', reason: 'cubes', color: 'red' } }),
        ],
      },
    ],
  },
  'strain.complex-molecular-structure': {
    title: 'Complex Molecular Structure',
    text: 'Lasting. The strain’s cure takes one more card: {cards, number}, or {cureCards, number} for the Scientist, or {withSamples, number} for the Field Operative with 3 samples.',
    values: ({ cureCards }) => ({ cards: cureCards + 1, withSamples: cureCards - 1 }),
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['cure.cards'],
    examples: [
      {
        title: 'The strain takes six cards',
        position: {
          ...brink({ role: 'medic', hand: SIX_BLACK }),
          ...virulent('black', 'complex-molecular-structure'),
        },
        steps: [
          refuse(cure('black', FIVE_BLACK), 'wrong-card-count', COMPLEX),
          play(cure('black', SIX_BLACK)),
        ],
      },
      {
        title: 'The Scientist needs five',
        position: { ...brink({ hand: FIVE_BLACK }), ...virulent('black', 'complex-molecular-structure') },
        steps: [
          refuse(cure('black', FOUR_BLACK), 'wrong-card-count', COMPLEX),
          play(cure('black', FIVE_BLACK)),
        ],
      },
      {
        title: 'The Field Operative needs four, with three samples',
        position: {
          ...brink({ role: 'field-operative', hand: FOUR_BLACK, samples: { black: 3 } }),
          ...virulent('black', 'complex-molecular-structure'),
        },
        steps: [
          refuse(cureWithSamples('black', THREE_BLACK), 'wrong-card-count', COMPLEX),
          play(cureWithSamples('black', FOUR_BLACK)),
        ],
      },
      {
        title: 'Another disease takes no more than before',
        position: { ...brink({ hand: FOUR_BLACK }), ...virulent('red', 'complex-molecular-structure') },
        steps: [play(cure('black', FOUR_BLACK)), restsAt('action')],
      },
    ],
  },
  'strain.slippery-slope': {
    title: 'Slippery Slope',
    text: 'Lasting. Each outbreak of the strain counts as 2, in a chain too. Reaching or passing {losingOutbreak, number} loses the game, and the count stops at {losingOutbreak, number}.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['ending.outbreaks'],
    examples: [
      {
        title: 'A chain of two counts four, and another color’s outbreak one',
        position: {
          ...brink(),
          ...virulent('yellow', 'slippery-slope'),
          ...infecting('santiago', 'osaka'),
          cubes: { ...full('yellow', 'santiago', 'lima'), ...full('red', 'osaka') },
        },
        steps: [
          go({ type: 'outbreak', city: 'santiago', count: 2 }, { type: 'outbreak', city: 'lima', count: 4 }),
          go(),
          see({ outbreaks: 5 }),
        ],
      },
      {
        title: 'At six, one more loses',
        position: {
          ...brink(),
          ...virulent('yellow', 'slippery-slope'),
          ...infecting('santiago'),
          outbreaks: 6,
          cubes: full('yellow', 'santiago'),
        },
        steps: [
          go(),
          see({
            outbreaks: 8,
            cubes: { lima: { yellow: 0 } },
            outcome: { result: 'lost', reason: 'outbreaks' },
          }),
        ],
      },
      {
        title: 'At seven, the count stops at eight',
        position: {
          ...brink(),
          ...virulent('yellow', 'slippery-slope'),
          ...infecting('santiago'),
          outbreaks: 7,
          cubes: full('yellow', 'santiago'),
        },
        steps: [go(), see({ outbreaks: 8, outcome: { result: 'lost', reason: 'outbreaks' } })],
      },
    ],
  },
} satisfies Entries;

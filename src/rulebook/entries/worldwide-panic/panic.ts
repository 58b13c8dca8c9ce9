import type { Entries } from '../../entry.js';
import {
  drawing,
  FIVE_BLACK,
  FOUR_BLACK,
  full,
  infecting,
  inTheLab,
  LAB,
  LAB_ONLY,
  PANIC,
  THREE_BLACK,
  virulent,
  type Scene,
} from '../../examples/scenes.js';
import { cure, go, PASS, play, refuse, restsAt, see } from '../../examples/steps.js';

const PANIC_STRAIN: Partial<Scene> = { challenges: ['virulent-strain', 'worldwide-panic'] };

export const WORLDWIDE_PANIC = {
  'panic.setup': {
    title: 'Setting up Worldwide Panic',
    text: 'Worldwide Panic is a harder form of Mutation, whose rules hold where these do not differ. Purple has 24 cubes. The first, fourth and seventh cities of the setup get 1, 2 and 3 purple cubes besides their own.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['mutation.purple', 'mutation.setup'],
    examples: [
      {
        title: 'Six purple cubes start on the board',
        options: { ruleset: LAB, seed: 1, players: 2, challenges: ['worldwide-panic'] },
        steps: [see({ revealedCubes: [3, 3, 3, 2, 2, 2, 1, 1, 1], supply: { purple: 18 } })],
      },
    ],
  },
  'panic.card': {
    title: 'Mutation cards under Worldwide Panic',
    text: 'A mutation card gives its city 2 purple cubes. That a city that had 2 or 3 fills to 3 and breaks out once is a ruling.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['mutation.card'],
    examples: [
      {
        title: 'An empty city gains two',
        position: { ...inTheLab(), ...PANIC, ...infecting('mutation-1'), bottomInfections: ['lima'] },
        steps: [go(), see({ cubes: { lima: { purple: 2, yellow: 0 } } })],
      },
      {
        title: 'A city with two fills up and breaks out',
        position: {
          ...inTheLab(),
          ...PANIC,
          ...infecting('mutation-1'),
          bottomInfections: ['santiago'],
          cubes: { santiago: { purple: 2 } },
        },
        steps: [go(), see({ outbreaks: 1, cubes: { santiago: { purple: 3 }, lima: { purple: 1 } } })],
      },
    ],
  },
  'panic.cure': {
    title: 'Curing purple under Worldwide Panic',
    text: 'At least two of the cards of the purple cure must name cities that have purple now.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['mutation.cure', 'lab.cure'],
    examples: [
      {
        title: 'One purple city is too few',
        position: {
          ...inTheLab({ hand: [...FOUR_BLACK, 'lima'] }),
          ...PANIC,
          cubes: { lima: { purple: 1 }, delhi: { purple: 1 } },
        },
        steps: [
          refuse(cure('purple', FOUR_BLACK), 'too-few-infected-cities', 'panic.cure'),
          play(cure('purple', [...THREE_BLACK, 'lima'])),
          see({ diseases: { purple: 'cured' } }),
        ],
      },
    ],
  },
  'panic.strain': {
    title: 'Purple as the strain, under Worldwide Panic',
    text: 'Purple can become the strain. Complex Molecular Structure’s extra card must then name a further city with purple, Hidden Pocket does nothing, and a mutation card sets off Rate Effect. That no other card does so, and that Chronic Effect does nothing, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['strain.color'],
    examples: [
      {
        title: 'Purple has the most cubes, and becomes the strain',
        position: {
          ...inTheLab(),
          ...virulent(null),
          ...PANIC_STRAIN,
          ...drawing('rate-effect', 'essen'),
          bottomInfections: ['lima'],
          cubes: full('purple', 'paris', 'tokyo'),
        },
        steps: [go({ type: 'strain-fixed', color: 'purple' })],
      },
      {
        title: 'A mutation card brings Rate Effect’s extra card, and a purple city’s card does not',
        position: {
          ...inTheLab(),
          ...virulent('purple', 'rate-effect'),
          ...PANIC_STRAIN,
          ...infecting('paris', 'osaka', 'mutation-1', 'cairo', 'miami'),
          bottomInfections: ['lima'],
          nextPlayerCards: ['essen', 'milan'],
          cubes: { paris: { purple: 1 } },
        },
        steps: [
          go(),
          go(),
          restsAt('action', 1),
          play(PASS),
          go(),
          go(),
          go(),
          restsAt('infect', 1),
          go(),
          see({ cubes: { miami: { yellow: 1 } } }),
        ],
      },
      {
        title: 'The extra card of the cure names a third purple city',
        position: {
          ...inTheLab({ hand: [...FIVE_BLACK, 'lima'] }),
          ...virulent('purple', 'complex-molecular-structure'),
          ...PANIC_STRAIN,
          cubes: { algiers: { purple: 1 }, delhi: { purple: 1 }, lima: { purple: 1 } },
        },
        steps: [
          refuse(cure('purple', FIVE_BLACK), 'too-few-infected-cities', 'panic.cure'),
          play(cure('purple', [...THREE_BLACK, 'lima', 'moscow'])),
        ],
      },
      {
        title: 'Chronic Effect doubles nothing',
        position: {
          ...inTheLab(),
          ...virulent('purple', 'chronic-effect'),
          ...PANIC_STRAIN,
          ...infecting('mutation-1', 'paris'),
          bottomInfections: ['lima'],
        },
        steps: [go(), go(), see({ cubes: { lima: { purple: 2 }, paris: { blue: 1, purple: 0 } } })],
      },
    ],
  },
} satisfies Entries;

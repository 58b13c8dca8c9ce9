import type { Entries } from '../../entry.js';
import { drawing, full, infecting, inTheLab, LAB_ONLY, virulent } from '../../examples/scenes.js';
import { drive, go, play, refuse, see, treat } from '../../examples/steps.js';

export const MORE_STRAIN_CARDS = {
  'strain.in-the-lab': {
    title: 'Two more strain cards',
    text: 'Highly Contagious and Resistant to Treatment may join On the Brink’s eight strain cards. With In the Lab they always do.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['strain.cards'],
    examples: [
      {
        title: 'Resistant to Treatment is drawn as an epidemic',
        position: {
          ...inTheLab(),
          ...virulent(null),
          ...drawing('resistant-to-treatment', 'essen'),
          bottomInfections: ['lima'],
        },
        steps: [
          go(),
          go(),
          see({ epidemics: 1, strain: { color: 'yellow', cards: ['resistant-to-treatment'] } }),
        ],
      },
    ],
  },
  'strain.highly-contagious': {
    title: 'Highly Contagious',
    text: 'Lasting. The first outbreak of the strain in a chain sends 2 cubes along each link. A linked city that had 2 or 3 ends at 3 and breaks out once. The chain’s later outbreaks send 1.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['outbreak.chain'],
    examples: [
      {
        title: 'Osaka sends two cubes along each link, and Tokyo one',
        position: {
          ...inTheLab(),
          ...virulent('red', 'highly-contagious'),
          ...infecting('osaka'),
          cubes: { osaka: { red: 3 }, tokyo: { red: 2 } },
        },
        steps: [
          go(),
          see({
            outbreaks: 2,
            cubes: {
              taipei: { red: 2 },
              tokyo: { red: 3 },
              'san-francisco': { red: 1 },
              seoul: { red: 1 },
              shanghai: { red: 1 },
            },
          }),
        ],
      },
      {
        title: 'Another color spreads as usual',
        position: {
          ...inTheLab(),
          ...virulent('red', 'highly-contagious'),
          ...infecting('santiago'),
          cubes: full('yellow', 'santiago'),
        },
        steps: [go(), see({ cubes: { lima: { yellow: 1 } } })],
      },
    ],
  },
  'strain.resistant-to-treatment': {
    title: 'Resistant to Treatment',
    text: 'Lasting. Until the strain is cured, a Treat of it costs two actions, both in one turn. No role is excepted.',
    rulesets: LAB_ONLY,
    basis: 'rulebook',
    related: ['treat.cube'],
    examples: [
      {
        title: 'The Medic pays two actions too, and a last action is not enough',
        position: {
          ...inTheLab({ role: 'medic' }),
          ...virulent('blue', 'resistant-to-treatment'),
          cubes: { atlanta: { blue: 3 }, chicago: { blue: 1, red: 1 } },
        },
        steps: [
          play(treat('blue')),
          see({ cubes: { atlanta: { blue: 0 } }, turn: { actionsLeft: 2 } }),
          play(drive('chicago')),
          refuse(treat('blue'), 'too-few-actions', 'strain.resistant-to-treatment'),
          play(treat('red')),
        ],
      },
      {
        title: 'Once it is cured, one action is enough',
        position: {
          ...inTheLab(),
          ...virulent('blue', 'resistant-to-treatment'),
          diseases: { blue: 'cured' },
          cubes: full('blue', 'atlanta'),
        },
        steps: [play(treat('blue')), see({ turn: { actionsLeft: 3 } })],
      },
    ],
  },
} satisfies Entries;

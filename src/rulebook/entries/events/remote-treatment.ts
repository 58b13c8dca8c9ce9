import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, full, HOT_ZONE_ONLY, hotZone, infecting } from '../../examples/scenes.js';
import { go, play, refuse, see, treatRemotely } from '../../examples/steps.js';

export const REMOTE_TREATMENT = {
  'event.remote-treatment': {
    title: 'Remote Treatment',
    text: 'Return any two cubes on the board to the supply, both from one city if wished; one, if the board has only one. The event cannot be played on an empty board.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'unconfirmed',
    examples: [
      {
        title: 'Two cubes are taken, and each must be there',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }),
          cubes: { boston: { blue: 1 }, seattle: { red: 2 } },
        },
        steps: [
          refuse(treatRemotely(['boston', 'blue']), 'wrong-cube-count', 'event.remote-treatment'),
          refuse(
            treatRemotely(['boston', 'blue'], ['boston', 'blue']),
            'only-one-cube',
            'event.remote-treatment',
          ),
          refuse(treatRemotely(['boston', 'red'], ['seattle', 'red']), 'no-cubes', 'event.remote-treatment'),
          play(treatRemotely(['seattle', 'red'], ['boston', 'blue'])),
          see({ cubes: { boston: { blue: 0 }, seattle: { red: 1 } }, supply: { blue: 16, red: 15 } }),
        ],
      },
      {
        title: 'Both cubes can come from one city, and a cure adds none',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }),
          diseases: { red: 'cured' },
          cubes: full('red', 'seattle'),
        },
        steps: [
          play(treatRemotely(['seattle', 'red'], ['seattle', 'red'])),
          see({ cubes: { seattle: { red: 1 } } }),
        ],
      },
      {
        title: 'An empty board refuses it, and a lone cube is taken alone',
        position: {
          ...hotZone({ hand: ['remote-treatment'] }, { role: 'medic', city: 'seattle' }),
          ...infecting('boston', 'seattle'),
          diseases: { red: 'cured' },
        },
        steps: [
          refuse(treatRemotely(['boston', 'blue']), 'board-empty', 'event.remote-treatment'),
          go(),
          go(),
          play(treatRemotely(['boston', 'blue']), {
            type: 'cubes-removed',
            city: 'boston',
            count: 1,
            by: 'remote-treatment',
          }),
        ],
      },
    ],
  },
  'event.remote-treatment.on-the-brink': {
    title: 'Remote Treatment, in On the Brink',
    text: 'Two cubes of any colors leave the board, from one city or two. This is no Treat action, but it can eradicate. That a lone last cube is taken alone is a ruling.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    related: ['event.needs-target'],
    examples: [
      {
        title: 'Between two infection cards it takes two cubes, and eradicates a color',
        position: {
          ...brink({}, { hand: ['remote-treatment'] }),
          ...infecting('lima', 'paris'),
          diseases: { red: 'cured' },
          cubes: { paris: { blue: 3 }, tokyo: { red: 1 } },
        },
        steps: [
          go(),
          refuse(treatRemotely(['paris', 'blue']), 'wrong-cube-count', 'event.remote-treatment.on-the-brink'),
          play(treatRemotely(['paris', 'blue'], ['tokyo', 'red'])),
          go(),
          see({ outbreaks: 0, cubes: full('blue', 'paris'), diseases: { red: 'eradicated' } }),
        ],
      },
      {
        title: 'The board’s only cube is taken alone',
        position: { ...brink({ hand: ['remote-treatment'] }), cubes: { paris: { blue: 1 } } },
        steps: [play(treatRemotely(['paris', 'blue'])), see({ supply: { blue: 24 } })],
      },
    ],
  },
} satisfies Entries;

import type { Entries } from '../../entry.js';
import { BOTH, hotZone, team } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const TREAT = {
  'treat.cube': {
    title: 'Treat Disease',
    text: 'For an action, return one cube of any color in your city to the supply.',
    keywords: 'remove a cube, take off, get rid of, how many cubes for an action, other color',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['role.medic.treat'],
    examples: [
      {
        title: 'Any color in the city can be treated, and none that is not there',
        position: { players: team({ city: 'paris' }), cubes: { paris: { blue: 2, black: 1 } } },
        steps: [
          play(
            { type: 'treat', color: 'black' },
            { type: 'cubes-removed', city: 'paris', color: 'black', count: 1, by: 'treat' },
          ),
          see({ cubes: { paris: { blue: 2, black: 0 } }, supply: { black: 24 } }),
          refuse({ type: 'treat', color: 'black' }, 'no-cubes', 'treat.cube'),
        ],
      },
      {
        title: 'One action treats one cube',
        position: { ...hotZone(), cubes: { atlanta: { blue: 3 } } },
        steps: [
          play({ type: 'treat', color: 'blue' }),
          see({ cubes: { atlanta: { blue: 2 } }, supply: { blue: 14 } }),
        ],
      },
    ],
  },
  'treat.cured': {
    title: 'Treating a cured disease',
    text: 'Once a disease is cured, one Treat action by any player returns all of its cubes in that city.',
    keywords: 'remove all cubes after the cure, cheaper, faster',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'Anyone treats all cubes of a cured color in one action',
        position: {
          players: team({ city: 'paris' }),
          diseases: { blue: 'cured' },
          cubes: { paris: { blue: 3, black: 2 }, london: { blue: 2 } },
        },
        steps: [
          play({ type: 'treat', color: 'blue' }),
          see({
            cubes: { paris: { blue: 0, black: 2 } },
            supply: { blue: 22 },
            diseases: { blue: 'cured' },
            turn: { actionsLeft: 3 },
          }),
          play(drive('london')),
          play({ type: 'treat', color: 'blue' }),
          see({ supply: { blue: 24 }, diseases: { blue: 'eradicated' }, turn: { actionsLeft: 1 } }),
        ],
      },
      {
        title: 'A cure speeds up the treatment of its own color only',
        position: { ...hotZone(), diseases: { blue: 'cured' }, cubes: { atlanta: { blue: 3, red: 2 } } },
        steps: [
          play({ type: 'treat', color: 'blue' }),
          play({ type: 'treat', color: 'red' }),
          see({ cubes: { atlanta: { blue: 0, red: 1 } } }),
        ],
      },
    ],
  },
} satisfies Entries;

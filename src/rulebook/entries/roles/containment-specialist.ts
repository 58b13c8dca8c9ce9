import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY } from '../../examples/scenes.js';
import { airlift, drive, go, play, see } from '../../examples/steps.js';

export const CONTAINMENT_SPECIALIST = {
  'role.containment-specialist.arrival': {
    title: 'Containment Specialist',
    text: 'Whenever the Containment Specialist arrives in a city, each color that has 2 or 3 cubes there loses one. This is forced and free, whoever moved the pawn. Cubes that come while the pawn stands there stay.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'Each color with two or three cubes loses one, at every arrival',
        position: {
          ...brink({ role: 'containment-specialist' }),
          cubes: { chicago: { blue: 3, yellow: 2, red: 1 } },
        },
        steps: [
          play(
            drive('chicago'),
            { type: 'cubes-removed', color: 'blue', count: 1, by: 'containment-specialist' },
            { type: 'cubes-removed', color: 'yellow', count: 1 },
          ),
          see({ cubes: { chicago: { blue: 2, yellow: 1, red: 1 } }, turn: { actionsLeft: 3 } }),
          play(drive('atlanta')),
          play(drive('chicago')),
          see({ cubes: { chicago: { blue: 1, yellow: 1, red: 1 } }, supply: { blue: 23 } }),
        ],
      },
      {
        title: 'It works by dispatch and by Airlift, and not for another pawn',
        position: {
          ...brink({ role: 'dispatcher', hand: ['airlift'] }, { role: 'containment-specialist' }),
          cubes: { miami: { yellow: 3 }, tokyo: { red: 2 } },
        },
        steps: [
          play(drive('miami')),
          see({ cubes: { miami: { yellow: 3 } } }),
          play({ type: 'dispatch', pawn: 1, to: 'miami' }),
          play(airlift(1, 'tokyo')),
          see({ cubes: { miami: { yellow: 2 }, tokyo: { red: 1 } } }),
        ],
      },
      {
        title: 'A cube that comes later stays',
        position: {
          ...brink({ role: 'dispatcher' }, { role: 'containment-specialist' }),
          turn: { actionsLeft: 1 },
          cubes: { miami: { yellow: 2 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['miami', 'osaka'],
        },
        steps: [
          play({ type: 'drive', pawn: 1, to: 'miami' }),
          see({ cubes: { miami: { yellow: 1 } } }),
          go(),
          go(),
          go(),
          see({ cubes: { miami: { yellow: 2 } }, turn: { player: 1 } }),
        ],
      },
    ],
  },
} satisfies Entries;

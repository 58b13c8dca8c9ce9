import type { Entries } from '../../entry.js';
import { BASE_ONLY, full, infecting, team } from '../../examples/scenes.js';
import { drive, go, play, see } from '../../examples/steps.js';

export const QUARANTINE_SPECIALIST = {
  'role.quarantine-specialist.shield': {
    title: 'Quarantine Specialist',
    text: 'The Quarantine Specialist’s city, and every city linked to it, gains no cube and does not break out. The shield moves with the pawn, works on every player’s turn and against epidemics, and removes no cubes.',
    keywords: 'stop, range, how far',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['outbreak.shield', 'setup.infection'],
    examples: [
      {
        title: 'The shield covers the pawn’s city and its neighbors, and reaches no further',
        position: {
          players: team({}, { role: 'quarantine-specialist' }),
          ...infecting('atlanta', 'miami', 'bogota'),
          epidemics: 3,
          cubes: full('yellow', 'miami'),
        },
        steps: [
          go({
            type: 'cube-prevented',
            city: 'atlanta',
            by: 'quarantine-specialist',
            player: 1,
            rule: 'role.quarantine-specialist.shield',
          }),
          go({ type: 'cube-prevented', city: 'miami', color: 'yellow' }),
          go(),
          see({ outbreaks: 0, cubes: { atlanta: { blue: 0 }, miami: { yellow: 3 }, bogota: { yellow: 1 } } }),
        ],
      },
      {
        title: 'One drive brings an epidemic’s city under the shield',
        position: {
          players: team({ role: 'quarantine-specialist' }),
          turn: { actionsLeft: 1 },
          cubes: { bogota: { yellow: 1 } },
          nextPlayerCards: ['epidemic', 'essen'],
          bottomInfections: ['bogota'],
        },
        steps: [
          play(drive('miami')),
          go(),
          see({ outbreaks: 0, cubes: { bogota: { yellow: 1 } }, infectionDiscard: ['bogota'] }),
        ],
      },
    ],
  },
} satisfies Entries;

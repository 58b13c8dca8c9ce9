import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY, marked } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const COLONEL = {
  'role.colonel.arrival': {
    title: 'Colonel: renewing a marker',
    text: 'When the Colonel arrives in a city whose marker shows 1, it is turned to 2. That this is forced and free, whoever moved the pawn, is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['quarantine.markers'],
    examples: [
      {
        title: 'The Dispatcher drives the Colonel onto a worn marker',
        position: { ...emergency({ role: 'dispatcher' }, { role: 'colonel' }), ...marked({ miami: 1 }) },
        steps: [
          play({ type: 'drive', pawn: 1, to: 'miami' }, { type: 'marker-turned', city: 'miami', shows: 2 }),
        ],
      },
      {
        title: 'A fresh marker stays as it is',
        position: { ...emergency({ role: 'colonel' }), ...marked({ miami: 2 }) },
        steps: [play(drive('miami')), see({ quarantines: { miami: 2 } })],
      },
    ],
  },
  'role.colonel.quarantine': {
    title: 'Colonel: quarantining any city',
    text: 'For an action, the Colonel spends any city card to quarantine any city. That this follows the usual rule for placing a marker is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['quarantine.place'],
    examples: [
      {
        title: 'The Paris card quarantines Lima, but not a city that has a marker',
        position: { ...emergency({ role: 'colonel', hand: ['paris'] }), ...marked({ tokyo: 1 }) },
        steps: [
          refuse(
            { type: 'remote-quarantine', card: 'paris', city: 'tokyo' },
            'marker-exists',
            'role.colonel.quarantine',
          ),
          play({ type: 'remote-quarantine', card: 'paris', city: 'lima' }),
          see({ quarantines: { lima: 2 }, playerDiscard: ['paris'], turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
} satisfies Entries;

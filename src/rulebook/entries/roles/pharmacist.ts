import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY } from '../../examples/scenes.js';
import { play, refuse, see } from '../../examples/steps.js';

export const PHARMACIST = {
  'role.pharmacist.treat': {
    title: 'Pharmacist: treating from afar',
    text: 'For an action, the Pharmacist shows a city card, keeps it, and Treats in that city, as often as they like.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['treat.cube', 'superbug.roles'],
    examples: [
      {
        title: 'The Lima card treats Lima twice, and is kept',
        position: {
          ...emergency({ role: 'pharmacist', hand: ['lima'] }),
          cubes: { lima: { yellow: 3 }, paris: { blue: 1 } },
        },
        steps: [
          refuse({ type: 'treat', color: 'blue', city: 'paris' }, 'out-of-reach', 'role.pharmacist.treat'),
          play({ type: 'treat', color: 'yellow', city: 'lima' }, { type: 'card-shown', card: 'lima' }),
          play({ type: 'treat', color: 'yellow', city: 'lima' }),
          see({ cubes: { lima: { yellow: 1 } }, players: { 0: { hand: ['lima'] } } }),
        ],
      },
    ],
  },
  'role.pharmacist.dispense': {
    title: 'Pharmacist: removing a cured cube',
    text: 'For an action, the Pharmacist returns one cube of a cured color in any city to the supply, as often as they like. This is no Treat action.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['superbug.roles'],
    examples: [
      {
        title: 'One cured cube leaves, and no uncured one',
        position: {
          ...emergency({ role: 'pharmacist' }),
          diseases: { red: 'cured' },
          cubes: { tokyo: { red: 3 }, paris: { blue: 1 } },
        },
        steps: [
          refuse({ type: 'dispense', city: 'paris', color: 'blue' }, 'not-cured', 'role.pharmacist.dispense'),
          play({ type: 'dispense', city: 'tokyo', color: 'red' }),
          see({ cubes: { tokyo: { red: 2 } }, turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
} satisfies Entries;

import type { Entries } from '../../entry.js';
import { inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { airlift, BUILD, direct, drive, play, refuse, see } from '../../examples/steps.js';

export const PILOT = {
  'role.pilot.flight': {
    title: 'Pilot: flying',
    text: 'For an action, the Pilot goes to a city that is at most three links away, and may bring one pawn from the city that they leave. That only the destination is entered, by either pawn, is a ruling.',
    keywords: 'passenger, take a teammate along, how far',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.pilot.limits', 'action.consent'],
    examples: [
      {
        title: 'Tokyo is three links away, and Osaka four',
        position: inTheLab({ role: 'pilot' }, {}, { role: 'medic', city: 'miami' }),
        steps: [
          refuse({ type: 'pilot-flight', to: 'osaka' }, 'too-far', 'role.pilot.flight'),
          refuse({ type: 'pilot-flight', to: 'tokyo', passenger: 2 }, 'not-together', 'role.pilot.flight'),
          play({ type: 'pilot-flight', to: 'tokyo', passenger: 1 }),
          see({ players: { 0: { city: 'tokyo' }, 1: { city: 'tokyo' } }, turn: { actionsLeft: 3 } }),
        ],
      },
      {
        title: 'The Medic as a passenger clears only the destination',
        position: {
          ...inTheLab({ role: 'pilot' }, { role: 'medic' }),
          diseases: { blue: 'cured' },
          cubes: { chicago: { blue: 1 }, 'san-francisco': { blue: 2 } },
        },
        steps: [
          play({ type: 'pilot-flight', to: 'san-francisco', passenger: 1 }),
          see({ cubes: { chicago: { blue: 1 }, 'san-francisco': { blue: 0 } } }),
        ],
      },
      {
        title: 'The Pilot may fly alone',
        position: inTheLab({ role: 'pilot' }),
        steps: [
          play({ type: 'pilot-flight', to: 'lima' }),
          see({ players: { 0: { city: 'lima' }, 1: { city: 'atlanta' } } }),
        ],
      },
    ],
  },
  'role.pilot.limits': {
    title: 'Pilot: no other moves, and no building',
    text: 'The Pilot has no Drive, no Direct, Charter or Shuttle Flight, and no Build. The rest is a ruling: whoever may move a teammate moves the Pilot’s pawn in the usual ways, and never by the Pilot’s flight. Airlift works, and so does an event that lets the Pilot move a teammate.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.pilot.flight', 'role.dispatcher.move'],
    examples: [
      {
        title: 'The usual moves and Build are refused, but Airlift works',
        position: {
          ...inTheLab({ role: 'pilot', hand: ['atlanta', 'tokyo', 'airlift'] }),
          stations: ['atlanta', 'lima'],
        },
        steps: [
          refuse(drive('miami'), 'not-for-pilot', 'role.pilot.limits'),
          refuse(direct('tokyo'), 'not-for-pilot', 'role.pilot.limits'),
          refuse({ type: 'charter-flight', to: 'paris' }, 'not-for-pilot', 'role.pilot.limits'),
          refuse({ type: 'shuttle-flight', to: 'lima' }, 'not-for-pilot', 'role.pilot.limits'),
          play(airlift(0, 'tokyo')),
          refuse(BUILD, 'not-for-pilot', 'role.pilot.limits'),
        ],
      },
      {
        title: 'The Dispatcher drives the Pilot, and cannot use the Pilot’s flight',
        position: inTheLab({ role: 'dispatcher' }, { role: 'pilot' }),
        steps: [
          refuse({ type: 'pilot-flight', to: 'lima' }, 'role-required', 'role.pilot.flight'),
          play({ type: 'drive', pawn: 1, to: 'miami' }),
        ],
      },
    ],
  },
} satisfies Entries;

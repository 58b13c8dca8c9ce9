import type { Entries } from '../../entry.js';
import { full, inTheLab, LAB_ONLY, virulent } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const FIELD_DIRECTOR = {
  'role.field-director.treat': {
    title: 'Field Director: treating next door',
    text: 'The Field Director may Treat in a linked city as well as in their own. By a ruling, it is the treated city that this frees from Government Interference, and not the Field Director’s own.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['treat.cube', 'strain.government-interference'],
    examples: [
      {
        title: 'A linked city is in reach, and the one beyond it is not',
        position: {
          ...inTheLab({ role: 'field-director' }),
          cubes: { miami: { yellow: 2 }, bogota: { yellow: 1 } },
        },
        steps: [
          refuse(
            { type: 'treat', color: 'yellow', city: 'bogota' },
            'out-of-reach',
            'role.field-director.treat',
          ),
          play({ type: 'treat', color: 'yellow', city: 'miami' }),
          see({ cubes: { miami: { yellow: 1 } }, turn: { actionsLeft: 3 } }),
        ],
      },
      {
        title: 'The Treat frees the teammate next door, and not the Field Director',
        position: {
          ...inTheLab({ role: 'field-director' }, { city: 'chicago' }),
          ...virulent('blue', 'government-interference'),
          cubes: full('blue', 'atlanta', 'chicago'),
        },
        steps: [
          refuse(
            { type: 'field-drive', pawn: 1, to: 'montreal' },
            'pawn-held',
            'strain.government-interference',
          ),
          play({ type: 'treat', color: 'blue', city: 'chicago' }),
          play({ type: 'field-drive', pawn: 1, to: 'montreal' }),
          refuse(drive('miami'), 'pawn-held', 'strain.government-interference'),
        ],
      },
    ],
  },
  'role.field-director.drive': {
    title: 'Field Director: driving a teammate',
    text: 'Once in their own turn, for no action, the Field Director may Drive a teammate whose pawn is in their city or in a linked one, but never the Pilot. That the pawn may take any of its links, and that its powers of arrival work, are rulings.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.free-power', 'action.consent'],
    examples: [
      {
        title: 'The Medic next door is driven further away, once',
        position: {
          ...inTheLab({ role: 'field-director' }, { role: 'medic', city: 'chicago' }),
          diseases: { blue: 'cured' },
          cubes: { montreal: { blue: 2 }, paris: { blue: 1 } },
        },
        steps: [
          refuse({ type: 'field-drive', pawn: 1, to: 'paris' }, 'not-linked', 'move.drive'),
          play(
            { type: 'field-drive', pawn: 1, to: 'montreal' },
            { type: 'cubes-removed', count: 2, by: 'medic' },
          ),
          see({ turn: { actionsLeft: 4 } }),
          play(drive('chicago')),
          refuse({ type: 'field-drive', pawn: 1, to: 'new-york' }, 'power-used', 'role.field-director.drive'),
        ],
      },
      {
        title: 'Neither a distant teammate, nor the Pilot, nor the Field Director’s own pawn',
        position: inTheLab({ role: 'field-director' }, { city: 'lima' }, { role: 'pilot' }),
        steps: [
          refuse({ type: 'field-drive', pawn: 1, to: 'santiago' }, 'not-nearby', 'role.field-director.drive'),
          refuse({ type: 'field-drive', pawn: 2, to: 'miami' }, 'not-for-pilot', 'role.field-director.drive'),
          refuse(
            { type: 'field-drive', pawn: 0, to: 'miami' },
            'teammate-required',
            'role.field-director.drive',
          ),
        ],
      },
    ],
  },
} satisfies Entries;

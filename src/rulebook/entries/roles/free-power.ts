import type { Entries } from '../../entry.js';
import { drawing, infecting, inTheLab, LAB_ONLY } from '../../examples/scenes.js';
import { play, refuse, restsAt, see } from '../../examples/steps.js';

export const FREE_POWER = {
  'role.free-power': {
    title: 'When a role’s free power can be used',
    text: 'A power that a role has for free once in its own turn can be used until the draw, even after the last action or a pass, but not while a discard or another choice is owed. Each such power is counted on its own.',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['role.field-director.drive', 'lab.roles'],
    examples: [
      {
        title: 'The Field Director drives a teammate after the last action',
        position: { ...inTheLab({ role: 'field-director' }), ...drawing() },
        steps: [
          play({ type: 'field-drive', pawn: 1, to: 'miami' }),
          see({ players: { 1: { city: 'miami' } } }),
          restsAt('draw'),
        ],
      },
      {
        title: 'After the draw it is too late',
        position: { ...inTheLab({ role: 'field-director' }), ...infecting() },
        steps: [
          refuse({ type: 'field-drive', pawn: 1, to: 'miami' }, 'action-phase-over', 'role.free-power'),
        ],
      },
    ],
  },
} satisfies Entries;

import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY } from '../../examples/scenes.js';
import { play, refuse } from '../../examples/steps.js';

export const EMERGENCY_CONFERENCE = {
  'event.emergency-conference': {
    title: 'Emergency Conference',
    text: 'One player is named, and each other pawn may go to that player’s city. That at least one pawn moves, and none that is held or already there, is a ruling. So is that they arrive in seat order from the current player.',
    keywords: 'meet, gather everyone',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['action.consent'],
    examples: [
      {
        title: 'Two pawns come to Lima, in seat order from the current player',
        position: {
          ...emergency(
            { hand: ['emergency-conference'] },
            { city: 'lima' },
            { role: 'medic', city: 'paris' },
          ),
          turn: { player: 2 },
        },
        steps: [
          refuse(
            { type: 'emergency-conference', player: 1, pawns: [] },
            'wrong-conference-pawns',
            'event.emergency-conference',
          ),
          refuse(
            { type: 'emergency-conference', player: 1, pawns: [0, 1] },
            'already-there',
            'move.elsewhere',
          ),
          play(
            { type: 'emergency-conference', player: 1, pawns: [0, 2] },
            { type: 'pawn-moved', player: 2, to: 'lima' },
            { type: 'pawn-moved', player: 0, to: 'lima' },
          ),
        ],
      },
    ],
  },
} satisfies Entries;

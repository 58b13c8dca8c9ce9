import type { Entries } from '../../entry.js';
import { emergency, EMERGENCY_ONLY, epidemicIn } from '../../examples/scenes.js';
import { go, play, refuse, restsAt, see } from '../../examples/steps.js';

export const FIRST_RESPONDER = {
  'role.first-responder.station': {
    title: 'First Responder: going to a station',
    text: 'For an action, the First Responder goes to any city with a research station.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['superbug.hub'],
    examples: [
      {
        title: 'The move needs a station at its end, and none at its start',
        position: { ...emergency({ role: 'first-responder', city: 'lima' }), stations: ['atlanta', 'tokyo'] },
        steps: [
          refuse({ type: 'respond', to: 'paris' }, 'no-station', 'role.first-responder.station'),
          play({ type: 'respond', to: 'tokyo' }),
          see({ players: { 0: { city: 'tokyo' } }, turn: { actionsLeft: 3 } }),
        ],
      },
    ],
  },
  'role.first-responder.epidemic': {
    title: 'First Responder: answering an epidemic',
    text: 'Right after an epidemic, on anyone’s turn, the First Responder may go to its city and Treat there, for no action.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['event.after-epidemic'],
    examples: [
      {
        title: 'In a teammate’s turn the First Responder goes to Lima and treats',
        position: { ...emergency({}, { role: 'first-responder' }), ...epidemicIn('lima') },
        steps: [
          go(),
          go(),
          { action: { type: 'first-response', color: 'yellow' }, seat: 1 },
          see({ players: { 1: { city: 'lima' } }, cubes: { lima: { yellow: 2 } } }),
          restsAt('infect'),
        ],
      },
      {
        title: 'No other role can',
        position: { ...emergency(), ...epidemicIn('lima') },
        steps: [
          go(),
          go(),
          refuse(
            { type: 'first-response', color: 'yellow' },
            'role-required',
            'role.first-responder.epidemic',
          ),
        ],
      },
    ],
  },
} satisfies Entries;

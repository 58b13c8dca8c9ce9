import type { Entries } from '../../entry.js';
import { inTheLab, LAB_ONLY, SEVEN_CARDS } from '../../examples/scenes.js';
import { mustDiscard, play, refuse, see } from '../../examples/steps.js';

export const LOCAL_LIAISON = {
  'role.local-liaison.send': {
    title: 'Local Liaison',
    text: 'Once a turn, for an action, the Local Liaison gives a teammate a city card, when that card and the cities of both pawns are of one color. The pawns need not meet, and the Local Liaison never takes a card this way. That the hand limit follows at once is a ruling.',
    keywords: 'send a card, give from afar, same region',
    rulesets: LAB_ONLY,
    basis: 'ruling',
    related: ['lab.roles', 'action.consent'],
    examples: [
      {
        title: 'The card and both cities must be blue, and only one card goes',
        position: inTheLab(
          { role: 'local-liaison', hand: ['paris', 'london', 'lima'] },
          { city: 'essen' },
          { role: 'medic', city: 'miami' },
        ),
        steps: [
          refuse({ type: 'send-card', card: 'lima', taker: 2 }, 'colors-differ', 'role.local-liaison.send'),
          refuse({ type: 'send-card', card: 'paris', taker: 2 }, 'colors-differ', 'role.local-liaison.send'),
          play({ type: 'send-card', card: 'paris', taker: 1 }),
          see({ players: { 1: { hand: ['paris'] } }, turn: { actionsLeft: 3 } }),
          refuse({ type: 'send-card', card: 'london', taker: 1 }, 'power-used', 'role.local-liaison.send'),
        ],
      },
      {
        title: 'A full hand discards at once',
        position: inTheLab({ role: 'local-liaison', hand: ['paris'] }, { city: 'essen', hand: SEVEN_CARDS }),
        steps: [play({ type: 'send-card', card: 'paris', taker: 1 }), mustDiscard(1, 1)],
      },
    ],
  },
} satisfies Entries;

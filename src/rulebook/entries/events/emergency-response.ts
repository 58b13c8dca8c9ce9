import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { UNTIED_RED, withLab } from '../../examples/lab.js';
import { drawing, emergency, EMERGENCY_ONLY, epidemicIn, virulent, WITH_LAB } from '../../examples/scenes.js';
import { airlift, go, play, refuse, see } from '../../examples/steps.js';

const RESPOND: AnyAction = { type: 'first-response', color: 'yellow' };

export const EMERGENCY_RESPONSE = {
  'event.after-epidemic': {
    title: 'The moment after an epidemic',
    text: '“After an epidemic” means once its Intensify is done, and before Infect Cities. The rest is a ruling. Each epidemic gives the First Responder and Emergency Response one chance each, which outlasts discards and other events, and closes when the next card or step begins. The pawn may already be there, if it can Treat; a held pawn cannot come. Powers of arrival work first. The Treat is that player’s own, of any color there, forced if possible, and carried out in full even under Resistant to Treatment.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['role.first-responder.epidemic', 'event.emergency-response'],
    examples: [
      {
        title: 'The role and the event each answer once, after another event',
        position: {
          ...emergency({ hand: ['emergency-response', 'airlift'] }, { role: 'first-responder' }),
          ...epidemicIn('lima'),
        },
        steps: [
          go(),
          refuse(RESPOND, 'inside-epidemic', 'event.after-epidemic'),
          go(),
          play(airlift(0, 'lima')),
          refuse({ type: 'first-response' }, 'part-needed', 'event.after-epidemic'),
          play(RESPOND),
          refuse(RESPOND, 'no-epidemic-to-answer', 'event.after-epidemic'),
          play({ type: 'emergency-response', pawn: 0, color: 'yellow' }),
          see({ cubes: { lima: { yellow: 1 } } }),
        ],
      },
      {
        title: 'The first infection card closes the chance',
        position: { ...emergency({}, { role: 'first-responder' }), ...epidemicIn('santiago') },
        steps: [go(), go(), go(), refuse(RESPOND, 'no-epidemic-to-answer', 'event.after-epidemic')],
      },
      {
        title: 'The Medic’s arrival leaves nothing to treat',
        position: {
          ...emergency({ hand: ['emergency-response'] }, { role: 'medic' }),
          ...epidemicIn('lima'),
          diseases: { yellow: 'cured' },
          cubes: { miami: { yellow: 1 } },
        },
        steps: [
          go(),
          go(),
          refuse(
            { type: 'emergency-response', pawn: 1, color: 'yellow' },
            'part-unwanted',
            'event.after-epidemic',
          ),
          play({ type: 'emergency-response', pawn: 1 }, { type: 'cubes-removed', count: 3, by: 'medic' }),
        ],
      },
      {
        title: 'A held pawn cannot come, and Resistant to Treatment stops no other',
        position: {
          ...emergency({ hand: ['emergency-response'] }, { role: 'first-responder', city: 'paris' }),
          ...WITH_LAB,
          ...virulent('yellow', 'government-interference', 'resistant-to-treatment'),
          ...drawing('slippery-slope', 'essen'),
          bottomInfections: ['lima'],
          cubes: { atlanta: { yellow: 1 } },
        },
        steps: [
          go(),
          go(),
          refuse(
            { type: 'emergency-response', pawn: 0, color: 'yellow' },
            'pawn-held',
            'strain.government-interference',
          ),
          play(RESPOND),
          see({ cubes: { lima: { yellow: 2 } } }),
        ],
      },
    ],
  },
  'event.emergency-response': {
    title: 'Emergency Response',
    text: 'Right after an epidemic, one player’s pawn goes to its city, and that player Treats there, for no action.',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['event.after-epidemic', 'action.consent'],
    examples: [
      {
        title: 'The Medic goes to Lima and takes every cube',
        position: {
          ...emergency({ hand: ['emergency-response'] }, { role: 'medic' }),
          ...epidemicIn('lima'),
        },
        steps: [
          refuse({ type: 'emergency-response', pawn: 1 }, 'no-epidemic-to-answer', 'event.after-epidemic'),
          go(),
          go(),
          play({ type: 'emergency-response', pawn: 1, color: 'yellow' }),
          see({ players: { 1: { city: 'lima' } }, cubes: { lima: { yellow: 0 } } }),
        ],
      },
      {
        title: 'In the Lab challenge its Treat yields a sample',
        position: {
          ...emergency({ hand: ['emergency-response'] }),
          ...WITH_LAB,
          ...withLab(UNTIED_RED),
          ...epidemicIn('lima'),
        },
        steps: [
          go(),
          go(),
          refuse({ type: 'emergency-response', pawn: 1, color: 'red' }, 'no-cubes', 'event.after-epidemic'),
          play({ type: 'emergency-response', pawn: 1, color: 'yellow', dish: 'sample-1' }),
          see({ lab: { dishes: { 'sample-1': { yellow: 1 } } } }),
        ],
      },
    ],
  },
} satisfies Entries;

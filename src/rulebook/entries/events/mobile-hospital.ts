import type { AnyAction, AnyColor } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, full } from '../../examples/scenes.js';
import {
  airlift,
  drive,
  go,
  HOSPITAL,
  PASS,
  play,
  refuse,
  restsAt,
  returnSample,
  see,
} from '../../examples/steps.js';

const CHOICE = 'event.mobile-hospital.choice';
const hand = ['mobile-hospital'] as const;

export const MOBILE_HOSPITAL = {
  'event.mobile-hospital': {
    title: 'Mobile Hospital',
    text: 'An event of the action phase. For the rest of the turn, each Drive of the current player’s own pawn takes one cube off the city it reaches. This comes after the Containment Specialist’s removal. It is no Treat action, but it can eradicate.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.action-phase', 'event.mobile-hospital.details', CHOICE],
    examples: [
      {
        title: 'Each Drive takes a cube if there is one, and a flight takes none',
        position: {
          ...brink({ hand: [...hand, 'paris'] }),
          cubes: { chicago: { blue: 3 }, paris: { blue: 1 } },
        },
        steps: [
          play(HOSPITAL),
          play(drive('chicago'), { type: 'cubes-removed', city: 'chicago', count: 1, by: 'mobile-hospital' }),
          play(drive('atlanta')),
          play(drive('chicago')),
          play({ type: 'direct-flight', to: 'paris' }),
          see({ cubes: { chicago: { blue: 1 }, paris: { blue: 1 } } }),
        ],
      },
      {
        title: 'The Containment Specialist goes first, so both cubes leave and the color is eradicated',
        position: {
          ...brink({ role: 'containment-specialist', hand }),
          diseases: { blue: 'cured' },
          cubes: { chicago: { blue: 2 } },
        },
        steps: [
          play(HOSPITAL),
          play(
            drive('chicago'),
            { type: 'cubes-removed', by: 'containment-specialist' },
            { type: 'cubes-removed', by: 'mobile-hospital' },
          ),
          see({ diseases: { blue: 'eradicated' } }),
        ],
      },
      {
        title: 'It ends with the turn',
        position: {
          ...brink({ hand }),
          cubes: { chicago: { blue: 1 } },
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          play(HOSPITAL),
          play(PASS),
          go(),
          go(),
          go(),
          play(drive('chicago')),
          see({ cubes: { chicago: { blue: 1 } } }),
        ],
      },
    ],
  },
  'event.mobile-hospital.details': {
    title: 'The fine points of Mobile Hospital',
    text: 'The removal is forced, and comes after the Medic’s too. It takes one cube even of a cured color. It ignores every other pawn.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'The Medic clears the cured color first, and then one other cube leaves',
        position: {
          ...brink({ role: 'medic', hand }),
          diseases: { red: 'cured' },
          cubes: { chicago: { blue: 3, red: 2 } },
        },
        steps: [
          play(HOSPITAL),
          play(drive('chicago')),
          see({ cubes: { chicago: { blue: 2, red: 0 } } }),
          restsAt('action'),
        ],
      },
      {
        title: 'The Dispatcher’s own Drive takes one cured cube, and no other move takes any',
        position: {
          ...brink({ role: 'dispatcher', hand }),
          diseases: { blue: 'cured' },
          cubes: full('blue', 'chicago', 'montreal'),
        },
        steps: [
          play(HOSPITAL),
          play({ type: 'drive', pawn: 1, to: 'chicago' }),
          play({ type: 'dispatch', pawn: 0, to: 'chicago' }),
          play(drive('montreal')),
          see({ cubes: { chicago: { blue: 3 }, montreal: { blue: 2 } } }),
        ],
      },
    ],
  },
  'event.mobile-hospital.choice': {
    title: 'Mobile Hospital among several colors',
    text: 'If the city has cubes of several colors, the current player picks one, before anything else is played.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'After the last action the choice still comes first',
        position: {
          ...brink({ hand }, { role: 'field-operative', hand: ['airlift'], samples: { red: 1 } }),
          turn: { actionsLeft: 1 },
          cubes: { chicago: { blue: 1, red: 2 } },
        },
        steps: [
          play(HOSPITAL),
          refuse(remove('red'), 'no-cube-choice', CHOICE),
          play(drive('chicago')),
          see({ decision: { kind: 'choose-cube', player: 0, colors: ['blue', 'red'] } }),
          refuse({ type: 'continue' }, 'must-choose-cube', CHOICE),
          refuse(airlift(0, 'lima'), 'must-choose-cube', CHOICE),
          refuse(returnSample('red'), 'must-choose-cube', CHOICE),
          refuse(remove('black'), 'no-cubes', CHOICE),
          play(remove('red')),
          see({ cubes: { chicago: { blue: 1, red: 1 } }, decision: { kind: 'draw', player: 0 } }),
        ],
      },
    ],
  },
} satisfies Entries;

function remove(color: AnyColor): AnyAction {
  return { type: 'remove-cube', color };
}

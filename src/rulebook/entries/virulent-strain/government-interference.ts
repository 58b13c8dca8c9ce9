import type { AnyAction } from '../../../model/wide.js';
import type { RefusalStep } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, FOUR_BLACK, full, virulent, type Scene } from '../../examples/scenes.js';
import {
  airlift,
  CURE_BLACK,
  drive,
  go,
  HOSPITAL,
  PASS,
  play,
  refuse,
  see,
  takeSample,
  treat,
  treatRemotely,
  vaccinate,
} from '../../examples/steps.js';

/** Blue is the strain, and Atlanta, where the pawns stand, is full of it. */
const HELD: Partial<Scene> = {
  ...virulent('blue', 'government-interference'),
  cubes: full('blue', 'atlanta'),
};

export const GOVERNMENT_INTERFERENCE = {
  'strain.government-interference': {
    title: 'Government Interference',
    text: 'Lasting. A pawn in a city that has cubes of the strain cannot leave until the current player has treated the strain there in this turn. That binds every move: the Dispatcher’s, and those that an event makes or allows, too. A cube that Mobile Hospital takes counts as treated. One taken by the Containment Specialist, as a sample, by Remote Treatment or by Rapid Vaccine Deployment does not.',
    keywords: 'stuck, trapped, cannot move out',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['strain.government-interference.details'],
    examples: [
      {
        title: 'No move leaves until the strain itself is treated',
        position: {
          ...brink({ role: 'operations-expert', hand: ['atlanta', 'paris', 'airlift'] }),
          ...HELD,
          cubes: { atlanta: { blue: 2, red: 1 } },
          stations: ['atlanta', 'tokyo'],
        },
        steps: [
          held({ type: 'direct-flight', to: 'paris' }),
          held({ type: 'charter-flight', to: 'lima' }),
          held({ type: 'shuttle-flight', to: 'tokyo' }),
          held({ type: 'operations-flight', to: 'lima', card: 'paris' }),
          held(airlift(0, 'lima')),
          play(treat('red')),
          held(drive('miami')),
          play(treat('blue')),
          play(drive('miami')),
        ],
      },
      {
        title: 'The Dispatcher cannot move a held teammate, but can join them',
        position: { ...brink({ role: 'dispatcher', city: 'lima' }), ...HELD },
        steps: [
          held({ type: 'dispatch', pawn: 1, to: 'lima' }),
          held({ type: 'drive', pawn: 1, to: 'miami' }),
          play({ type: 'dispatch', pawn: 0, to: 'atlanta' }),
        ],
      },
      {
        title: 'Mobile Hospital frees the pawn if it takes a cube of the strain',
        position: {
          ...brink({ city: 'miami', hand: ['mobile-hospital'] }),
          ...HELD,
          cubes: { atlanta: { blue: 2 }, chicago: { blue: 2, red: 1 }, montreal: { blue: 1, red: 1 } },
        },
        steps: [
          play(HOSPITAL),
          play(drive('atlanta')),
          play(drive('chicago')),
          play({ type: 'remove-cube', color: 'blue' }),
          play(drive('montreal')),
          play({ type: 'remove-cube', color: 'red' }),
          held(drive('new-york')),
        ],
      },
      {
        title: 'The Containment Specialist’s removal does not',
        position: { ...brink({ role: 'containment-specialist', city: 'miami' }), ...HELD },
        steps: [play(drive('atlanta')), see({ cubes: { atlanta: { blue: 2 } } }), held(drive('chicago'))],
      },
      {
        title: 'Nor does a sample, nor Remote Treatment',
        position: {
          ...brink({ role: 'field-operative', hand: ['remote-treatment'] }),
          ...HELD,
          cubes: full('blue', 'atlanta', 'paris'),
        },
        steps: [
          play(takeSample('blue')),
          play(treatRemotely(['atlanta', 'blue'], ['paris', 'blue'])),
          held(drive('miami')),
        ],
      },
      {
        title: 'Nor does the cure, nor Rapid Vaccine Deployment',
        position: {
          ...brink({ hand: [...FOUR_BLACK, 'rapid-vaccine-deployment'] }),
          ...virulent('black', 'government-interference'),
          cubes: full('black', 'atlanta'),
        },
        steps: [play(CURE_BLACK), play(vaccinate('black', 'atlanta')), held(drive('miami'))],
      },
    ],
  },
  'strain.government-interference.details': {
    title: 'The fine points of Government Interference',
    text: 'One Treat frees every pawn that is in the city, or comes there, until the turn ends. It does so even if it came before the epidemic, or before the strain was fixed. A city with no cubes of the strain holds nobody.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'One Treat frees a pawn that comes back too, but not in the next turn',
        position: {
          ...brink({ hand: ['airlift'] }),
          ...HELD,
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          play(treat('blue')),
          play(drive('miami')),
          play(drive('atlanta')),
          play(drive('chicago')),
          go(),
          go(),
          go(),
          held(drive('miami')),
          play(treat('blue')),
          play(airlift(1, 'lima')),
        ],
      },
      {
        title: 'A Treat before the first epidemic frees the city after it',
        position: {
          ...brink({ hand: ['airlift'] }),
          ...virulent(null),
          cubes: full('blue', 'atlanta'),
          nextPlayerCards: ['government-interference', 'essen'],
          bottomInfections: ['paris'],
        },
        steps: [
          play(treat('blue')),
          play(PASS),
          go(),
          go(),
          play(airlift(1, 'lima')),
          see({ players: { 1: { city: 'lima' } }, cubes: { atlanta: { blue: 2 } } }),
        ],
      },
      {
        title: 'A pawn is free once the last cube has gone by any means',
        position: { ...brink({ role: 'field-operative' }), ...HELD, cubes: { atlanta: { blue: 1, red: 3 } } },
        steps: [play(takeSample('blue')), play(drive('miami'))],
      },
    ],
  },
} satisfies Entries;

function held(move: AnyAction): RefusalStep {
  return refuse(move, 'pawn-held', 'strain.government-interference');
}

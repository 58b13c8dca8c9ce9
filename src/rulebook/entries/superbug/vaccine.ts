import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import {
  emergency,
  EMERGENCY_ONLY,
  FOUR_BLACK,
  full,
  infecting,
  SUPERBUG,
  THREE_BLACK,
  WITH_LAB,
  type Scene,
} from '../../examples/scenes.js';
import {
  BUILD,
  CONTINUE,
  cure,
  CURE_BLACK,
  drive,
  go,
  play,
  refuse,
  restsAt,
  see,
} from '../../examples/steps.js';

const FACTORY: AnyAction = { type: 'build-factory' };
const DISTRIBUTE: AnyAction = { type: 'distribute-vaccine' };

export const VACCINE = {
  'superbug.cure': {
    title: 'Curing the superbug',
    text: 'The purple cure takes {cureCards, number} city cards of any colors, at least two of which name cities that have purple now. The research station leaves the game, and a factory with one dose takes its place. That a cheaper cure still needs its two purple cities is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.factory'],
    examples: [
      {
        title: 'The Scientist’s cure needs two purple cities, and turns the station into a factory',
        position: {
          ...emergency({ hand: [...FOUR_BLACK, 'lima'] }),
          ...SUPERBUG,
          cubes: { lima: { purple: 1 }, delhi: { purple: 1 } },
        },
        steps: [
          refuse(cure('purple', FOUR_BLACK), 'too-few-infected-cities', 'superbug.cure'),
          play(cure('purple', [...THREE_BLACK, 'lima']), { type: 'factory-built', city: 'atlanta' }),
          see({ diseases: { purple: 'cured' }, stations: [], factories: { atlanta: 1 } }),
        ],
      },
    ],
  },
  'superbug.factory': {
    title: 'Building a factory',
    text: 'Once purple is cured, for an action, the research station in your city leaves the game, and a factory with one dose takes its place. There are 4 factories. A station that has left is one fewer to build. That a new factory gets no dose from an empty supply is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.hub', 'station.limit'],
    examples: [
      {
        title: 'No factory is built before the cure',
        position: { ...emergency(), ...SUPERBUG },
        steps: [refuse(FACTORY, 'not-cured', 'superbug.factory')],
      },
      {
        title: 'The fourth factory is the last, and leaves two stations in the game',
        position: {
          ...emergency({ hand: ['miami', 'bogota'] }),
          ...vaccine({ paris: 8, tokyo: 8, cairo: 8 }),
          stations: ['atlanta', 'chicago', 'lima'],
        },
        steps: [
          play(FACTORY),
          see({ factories: { atlanta: 0 } }),
          play(drive('miami')),
          refuse(BUILD, 'must-move-station', 'station.limit'),
          play({ type: 'build-station', from: 'lima' }),
          refuse(FACTORY, 'no-factory-left', 'superbug.factory'),
        ],
      },
    ],
  },
  'superbug.hub': {
    title: 'What a factory serves as',
    text: 'A factory serves as a research station for Shuttle Flights, and for the moves of the Operations Expert and the First Responder. It does not for cures, nor in the lab. That its city may get a new station, but no second factory, is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['move.shuttle-flight', 'role.first-responder.station'],
    examples: [
      {
        title: 'A shuttle reaches the factory, where only a new station allows a cure',
        position: { ...emergency({ hand: [...FOUR_BLACK, 'paris'] }), ...vaccine({ paris: 1 }) },
        steps: [
          play({ type: 'shuttle-flight', to: 'paris' }),
          refuse(CURE_BLACK, 'no-station', 'cure.station'),
          play(BUILD),
          refuse(FACTORY, 'factory-exists', 'superbug.factory'),
          play(CURE_BLACK),
        ],
      },
      {
        title: 'The Operations Expert flies from a factory',
        position: {
          ...emergency({ role: 'operations-expert', city: 'paris', hand: ['tokyo'] }),
          ...vaccine({ paris: 1 }),
        },
        steps: [play({ type: 'operations-flight', to: 'lima', card: 'tokyo' })],
      },
    ],
  },
  'superbug.collect': {
    title: 'Collecting vaccine',
    text: 'For an action, take one or more of the doses of the factory in your city.',
    keywords: 'pick up doses',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['superbug.distribute'],
    examples: [
      {
        title: 'Two of the three doses are taken',
        position: { ...emergency(), ...vaccine({ miami: 3 }) },
        steps: [
          refuse({ type: 'collect-vaccine', doses: 1 }, 'no-factory', 'superbug.collect'),
          play(drive('miami')),
          refuse({ type: 'collect-vaccine', doses: 4 }, 'too-few-doses', 'superbug.collect'),
          play({ type: 'collect-vaccine', doses: 2 }, { type: 'doses-collected', count: 2 }),
          see({ players: { 0: { doses: 2 } }, factories: { miami: 1 } }),
        ],
      },
    ],
  },
  'superbug.distribute': {
    title: 'Distributing vaccine',
    text: 'For an action, return one of your doses to the supply, and every purple cube leaves your city.',
    keywords: 'vaccinate, deliver, remove purple cubes',
    rulesets: EMERGENCY_ONLY,
    basis: 'rulebook',
    related: ['superbug.collect', 'superbug.roles'],
    examples: [
      {
        title: 'One dose clears one city',
        position: {
          ...emergency({ city: 'santiago', doses: 1 }),
          ...vaccine({ paris: 0 }),
          cubes: full('purple', 'santiago', 'lima'),
        },
        steps: [
          play(DISTRIBUTE, { type: 'dose-spent', used: true }),
          see({ cubes: { santiago: { purple: 0 } }, players: { 0: { doses: 0 } } }),
          play(drive('lima')),
          refuse(DISTRIBUTE, 'no-dose', 'superbug.distribute'),
        ],
      },
    ],
  },
  'superbug.doses': {
    title: 'The supply of doses',
    text: 'At the end of every turn, after the infections, each factory gains one dose. If the supply is short, the current player picks which do. A player may return doses to the supply at any time; that this means whenever any event could be played is a ruling.',
    keywords: 'produce vaccine, ran out of vaccine',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['superbug.factory'],
    examples: [
      {
        title: 'Each factory gains a dose as the turn ends',
        position: { ...emergency(), ...vaccine({ paris: 0, tokyo: 2 }), ...infecting('cairo', 'osaka') },
        steps: [
          refuse({ type: 'supply-factory', city: 'paris' }, 'no-supply-due', 'superbug.doses'),
          go(),
          go({ type: 'dose-made', city: 'paris' }, { type: 'dose-made', city: 'tokyo' }),
          see({ factories: { paris: 1, tokyo: 3 } }),
        ],
      },
      {
        title: 'A teammate returns a dose, and the current player picks its factory',
        position: {
          ...emergency({}, { doses: 4 }),
          ...vaccine({ paris: 0, tokyo: 20 }),
          ...infecting('cairo', 'osaka'),
        },
        steps: [
          go(),
          { action: { type: 'return-dose', player: 1 }, seat: 1 },
          go(),
          see({ decision: { kind: 'supply-factory', player: 0, cities: ['paris', 'tokyo'] } }),
          refuse(CONTINUE, 'must-supply-factory', 'superbug.doses'),
          refuse({ type: 'supply-factory', city: 'lima' }, 'factory-not-waiting', 'superbug.doses'),
          play({ type: 'supply-factory', city: 'paris' }),
          see({ factories: { paris: 1, tokyo: 20 } }),
          restsAt('action', 1),
        ],
      },
      {
        title: 'With no dose in the supply, nobody is asked',
        position: { ...emergency(), ...vaccine({ paris: 4, tokyo: 20 }), ...infecting('cairo', 'osaka') },
        steps: [go(), go(), see({ factories: { paris: 4, tokyo: 20 } }), restsAt('action', 1)],
      },
      {
        title: 'Two doses go to two of three factories',
        position: {
          ...emergency(),
          ...vaccine({ cairo: 0, paris: 2, tokyo: 20 }),
          ...infecting('cairo', 'osaka'),
        },
        steps: [
          go(),
          go(),
          play({ type: 'supply-factory', city: 'paris' }),
          refuse({ type: 'supply-factory', city: 'paris' }, 'factory-not-waiting', 'superbug.doses'),
          play({ type: 'supply-factory', city: 'cairo' }),
          restsAt('action', 1),
        ],
      },
    ],
  },
  'superbug.roles': {
    title: 'Roles and the vaccine',
    text: 'With purple cured, the Medic’s city is shielded against it as usual. The Medic’s free clearing spends a dose, and happens whenever they have one in a city with purple. The Field Director may distribute in a linked city. The Pharmacist may distribute in the city of a shown card, spending a dose, and removes single cured purple cubes without one. Showing a bonus card, the Pharmacist takes one cube of its color from any city of that color; that this is no Treat action is a ruling.',
    rulesets: EMERGENCY_ONLY,
    basis: 'ruling',
    related: ['role.medic.clear', 'role.field-director.treat', 'role.pharmacist.treat'],
    examples: [
      {
        title: 'The Medic clears purple only with a dose, as soon as they have one',
        position: {
          ...emergency({ role: 'medic' }),
          ...vaccine({ miami: 2 }),
          cubes: { miami: { purple: 2 }, bogota: { purple: 3 }, lima: { purple: 1 } },
        },
        steps: [
          play(drive('miami')),
          see({ cubes: { miami: { purple: 2 } } }),
          play({ type: 'collect-vaccine', doses: 2 }),
          play(drive('bogota')),
          see({ cubes: { miami: { purple: 0 }, bogota: { purple: 0 } }, players: { 0: { doses: 0 } } }),
        ],
      },
      {
        title: 'The Field Director distributes next door',
        position: {
          ...emergency({ role: 'field-director', doses: 1 }),
          ...WITH_LAB,
          ...vaccine({ paris: 0 }),
          cubes: full('purple', 'miami', 'lima'),
        },
        steps: [
          play({ type: 'distribute-vaccine', city: 'miami' }),
          see({ cubes: { miami: { purple: 0 } } }),
        ],
      },
      {
        title: 'The Pharmacist uses a shown card, the cure and a bonus card',
        position: {
          ...emergency({ role: 'pharmacist', hand: ['lima', 'bonus-red-1'], doses: 1 }),
          ...vaccine({ paris: 0 }),
          cubes: { lima: { purple: 3 }, tokyo: { red: 2, purple: 2 }, paris: { red: 1 } },
        },
        steps: [
          play({ type: 'distribute-vaccine', city: 'lima' }),
          play({ type: 'dispense', city: 'tokyo', color: 'purple' }),
          refuse({ type: 'dispense', city: 'paris', color: 'red' }, 'not-cured', 'role.pharmacist.dispense'),
          play(
            { type: 'dispense', city: 'tokyo', color: 'red' },
            { type: 'card-shown', card: 'bonus-red-1' },
          ),
          see({ cubes: { lima: { purple: 0 }, tokyo: { red: 1, purple: 1 } } }),
        ],
      },
    ],
  },
} satisfies Entries;

/** Purple is cured, and still on the board. */
function vaccine(factories: Scene['factories']): Partial<Scene> {
  return { ...SUPERBUG, diseases: { purple: 'cured' }, cubes: { lima: { purple: 1 } }, factories };
}

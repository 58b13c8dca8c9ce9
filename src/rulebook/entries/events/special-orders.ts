import type { AnyAction } from '../../../model/wide.js';
import type { Entries } from '../../entry.js';
import { brink, BRINK_ONLY, full, infecting, virulent } from '../../examples/scenes.js';
import { go, PASS, play, refuse, see } from '../../examples/steps.js';

const ORDERS = 'event.special-orders';

export const SPECIAL_ORDERS = {
  'event.special-orders': {
    title: 'Special Orders',
    text: 'An event of the action phase. For the rest of the turn, the current player may also spend actions to move one named teammate. The current player’s hand pays, as the Dispatcher’s does, and the moved pawn’s powers of arrival work.',
    rulesets: BRINK_ONLY,
    basis: 'rulebook',
    related: ['event.special-orders.moves', 'event.action-phase', 'role.dispatcher.move'],
    examples: [
      {
        title: 'The named Medic is moved in four ways, at the current player’s cost',
        position: {
          ...brink(
            { hand: ['special-orders', 'paris', 'london'] },
            { role: 'medic', hand: ['lima'] },
            { role: 'archivist' },
          ),
          stations: ['atlanta', 'tokyo'],
          diseases: { blue: 'cured' },
          cubes: { paris: { blue: 3 } },
        },
        steps: [
          refuse({ type: 'drive', pawn: 1, to: 'miami' }, 'role-required', 'role.dispatcher.move'),
          play(orders(1), { type: 'pawn-ordered', player: 1 }),
          refuse({ type: 'drive', pawn: 2, to: 'miami' }, 'other-pawn-ordered', ORDERS),
          refuse({ type: 'direct-flight', pawn: 1, to: 'lima' }, 'card-not-held', ORDERS),
          play(
            { type: 'direct-flight', pawn: 1, to: 'paris' },
            { type: 'cubes-removed', count: 3, by: 'medic' },
          ),
          play({ type: 'drive', pawn: 1, to: 'london' }),
          play({ type: 'charter-flight', pawn: 1, to: 'tokyo' }),
          play({ type: 'shuttle-flight', pawn: 1, to: 'atlanta' }),
          see({ players: { 0: { hand: [] }, 1: { hand: ['lima'] } }, decision: { kind: 'draw', player: 0 } }),
        ],
      },
      {
        title: 'The current player still moves their own pawn, and the orders end with the turn',
        position: {
          ...brink({ hand: ['special-orders'] }, {}, { role: 'medic' }),
          nextPlayerCards: ['essen', 'milan'],
          nextInfections: ['lima', 'osaka'],
        },
        steps: [
          play(orders(2)),
          play({ type: 'drive', to: 'miami' }),
          play(PASS),
          go(),
          go(),
          go(),
          refuse({ type: 'drive', pawn: 2, to: 'miami' }, 'role-required', 'role.dispatcher.move'),
        ],
      },
      {
        title: 'The Dispatcher goes on moving every pawn',
        position: brink({ role: 'dispatcher', hand: ['special-orders'] }, {}, { role: 'medic' }),
        steps: [
          play(orders(1)),
          play({ type: 'drive', pawn: 2, to: 'miami' }),
          see({ players: { 2: { city: 'miami' } } }),
        ],
      },
      {
        title: 'The Containment Specialist who is moved takes a cube',
        position: {
          ...brink({ hand: ['special-orders'] }, { role: 'containment-specialist' }),
          cubes: { miami: { yellow: 2 } },
        },
        steps: [
          play(orders(1)),
          play({ type: 'drive', pawn: 1, to: 'miami' }),
          see({ cubes: { miami: { yellow: 1 } } }),
        ],
      },
      {
        title: 'The card is kept when the Troubleshooter flies a teammate',
        position: brink({ role: 'troubleshooter', hand: ['special-orders', 'paris'] }),
        steps: [
          play(orders(1)),
          play({ type: 'direct-flight', pawn: 1, to: 'paris' }),
          see({ players: { 0: { hand: ['paris'] }, 1: { city: 'paris' } } }),
        ],
      },
      {
        title: 'It frees nobody from Government Interference',
        position: {
          ...brink({ city: 'lima', hand: ['special-orders'] }),
          ...virulent('blue', 'government-interference'),
          cubes: full('blue', 'atlanta'),
        },
        steps: [
          play(orders(1)),
          refuse({ type: 'drive', pawn: 1, to: 'miami' }, 'pawn-held', 'strain.government-interference'),
        ],
      },
      {
        title: 'It cannot be played again to name a second teammate',
        position: brink({ role: 'contingency-planner', hand: ['special-orders'] }, {}, { role: 'medic' }),
        steps: [
          play(orders(1)),
          play({ type: 'store-event', card: 'special-orders' }),
          refuse(orders(2), 'already-in-force', 'event.needs-target'),
        ],
      },
      {
        title: 'After the draw it is too late',
        position: { ...brink({}, { hand: ['special-orders'] }), ...infecting() },
        steps: [refuse(orders(1), 'action-phase-over', 'event.action-phase')],
      },
    ],
  },
  'event.special-orders.moves': {
    title: 'The moves that Special Orders allows',
    text: 'The teammate is moved only by Drive, Direct Flight, Charter Flight or Shuttle Flight. The named pawn is never the current player’s own.',
    rulesets: BRINK_ONLY,
    basis: 'ruling',
    examples: [
      {
        title: 'It names a teammate, who cannot be sent to another pawn',
        position: brink({ role: 'operations-expert', hand: ['special-orders', 'paris'] }, { city: 'lima' }),
        steps: [
          refuse(orders(0), 'own-pawn', 'event.special-orders.moves'),
          play(orders(1)),
          refuse({ type: 'dispatch', pawn: 1, to: 'atlanta' }, 'role-required', 'role.dispatcher.gather'),
          {
            refused: { type: 'operations-flight', pawn: 1, to: 'tokyo', card: 'paris' },
            code: 'malformed-action',
            rule: 'action.well-formed',
          },
        ],
      },
    ],
  },
} satisfies Entries;

function orders(pawn: number): AnyAction {
  return { type: 'special-orders', pawn };
}

import type { BrinkEntries } from '../../rule.js';
import { go, PASS, play, refuse, see } from '../../examples/steps.js';
import { brink, BRINK_ONLY, orders } from '../../on-the-brink/scenes.js';

const ORDERS = 'event.special-orders';

export const SPECIAL_ORDERS: BrinkEntries<typeof ORDERS> = {
  'event.special-orders': {
    title: 'Special Orders',
    text: 'For the rest of the turn, the current player may also spend actions to move one named teammate. The current player’s hand pays, as the Dispatcher’s does, and the moved pawn’s powers of arrival work.',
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
};

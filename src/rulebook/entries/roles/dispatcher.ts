import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, HOT_ZONE_ONLY, hotZone, team } from '../../examples/scenes.js';
import { play, refuse, see } from '../../examples/steps.js';

export const DISPATCHER = {
  'role.dispatcher.gather': {
    title: 'Dispatcher: bringing pawns together',
    text: 'For an action, the Dispatcher sends any pawn, their own included, to a city that has another pawn.',
    keywords: 'jump to a teammate, join, meet',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['action.consent'],
    examples: [
      {
        title: 'One teammate joins another, and the Dispatcher follows',
        position: {
          players: team({ role: 'dispatcher' }, { city: 'tokyo' }, { role: 'medic', city: 'lima' }),
        },
        steps: [
          play(
            { type: 'dispatch', pawn: 1, to: 'lima' },
            { type: 'pawn-moved', player: 1, from: 'tokyo', to: 'lima', by: 'dispatch' },
          ),
          refuse({ type: 'dispatch', pawn: 0, to: 'tokyo' }, 'no-pawn-there', 'role.dispatcher.gather'),
          play({ type: 'dispatch', pawn: 0, to: 'lima' }),
          see({ players: { 0: { city: 'lima' } }, turn: { actionsLeft: 2 } }),
        ],
      },
      {
        title: 'Only the Dispatcher dispatches, and only on their own turn',
        position: { ...hotZone({ city: 'seattle' }), turn: { player: 1 } },
        steps: [
          refuse({ type: 'dispatch', pawn: 1, to: 'seattle' }, 'role-required', 'role.dispatcher.gather'),
        ],
      },
    ],
  },
  'role.dispatcher.move': {
    title: 'Dispatcher: moving a teammate',
    text: 'For an action, the Dispatcher moves a teammate’s pawn by Drive, Direct Flight, Charter Flight or Shuttle Flight. The Dispatcher’s hand pays, and a charter takes the card of the city that the moved pawn leaves. The Operations Expert’s flight cannot be used this way.',
    keywords: 'move other players, control, whose cards, special abilities',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['role.dispatcher.drive-only', 'action.consent'],
    examples: [
      {
        title: 'The Dispatcher pays for a teammate’s charter with the card of that pawn’s city',
        position: {
          players: team({ role: 'dispatcher', hand: ['tokyo'] }, { city: 'tokyo', hand: ['paris'] }),
        },
        steps: [
          refuse({ type: 'direct-flight', pawn: 1, to: 'paris' }, 'card-not-held', 'role.dispatcher.move'),
          play({ type: 'charter-flight', pawn: 1, to: 'lima' }),
          play({ type: 'dispatch', pawn: 0, to: 'lima' }),
          see({
            players: { 0: { city: 'lima' }, 1: { city: 'lima' } },
            playerDiscard: ['tokyo'],
            turn: { actionsLeft: 2 },
          }),
        ],
      },
      {
        title: 'A teammate drives and shuttles for free, and flies direct on the Dispatcher’s card',
        position: {
          players: team({ role: 'dispatcher', city: 'lima', hand: ['osaka'] }, { city: 'miami' }),
          stations: ['atlanta', 'cairo'],
        },
        steps: [
          play({ type: 'drive', pawn: 1, to: 'atlanta' }),
          play({ type: 'shuttle-flight', pawn: 1, to: 'cairo' }),
          see({ playerDiscard: [] }),
          play({ type: 'direct-flight', pawn: 1, to: 'osaka' }),
          see({ players: { 0: { city: 'lima', hand: [] }, 1: { city: 'osaka' } } }),
        ],
      },
      {
        title: 'The Dispatcher cannot borrow the Operations Expert’s flight',
        position: { players: team({ role: 'dispatcher', hand: ['paris'] }, { role: 'operations-expert' }) },
        steps: [
          refuse(
            { type: 'operations-flight', to: 'lima', card: 'paris' },
            'role-required',
            'role.operations-expert.flight',
          ),
        ],
      },
      {
        title: 'No other role moves a teammate',
        position: { players: team() },
        steps: [refuse({ type: 'drive', pawn: 1, to: 'miami' }, 'role-required', 'role.dispatcher.move')],
      },
    ],
  },
  'role.dispatcher.drive-only': {
    title: 'Dispatcher: driving a teammate in Hot Zone',
    text: 'For an action, Hot Zone’s Dispatcher drives a teammate’s pawn along one link. They cannot fly it.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    related: ['role.dispatcher.move'],
    examples: [
      {
        title: 'A teammate can be driven but not flown, though the Dispatcher still flies',
        position: hotZone({ hand: ['atlanta', 'seattle'] }),
        steps: [
          refuse(
            { type: 'direct-flight', pawn: 1, to: 'seattle' },
            'dispatcher-drives-only',
            'role.dispatcher.drive-only',
          ),
          refuse(
            { type: 'charter-flight', pawn: 1, to: 'boston' },
            'dispatcher-drives-only',
            'role.dispatcher.drive-only',
          ),
          play({ type: 'drive', pawn: 1, to: 'dallas' }),
          play({ type: 'direct-flight', to: 'seattle' }),
          see({ players: { 0: { city: 'seattle' }, 1: { city: 'dallas' } } }),
        ],
      },
    ],
  },
} satisfies Entries;

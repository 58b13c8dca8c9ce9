import type { AnyAction } from '../../../model/wide.js';
import type { RefusalStep } from '../../examples/example.js';
import type { Entries } from '../../entry.js';
import { BASE_ONLY, BOTH, hotZone, team } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const MOVE = {
  'move.drive': {
    title: 'Drive or Ferry',
    text: 'For an action, move along one link to a neighboring city.',
    keywords:
      'go from city to city, next door, one step, line, boat, cross the ocean, Pacific, wrap around the edge of the map',
    rulesets: BOTH,
    basis: 'rulebook',
    examples: [
      {
        title: 'A drive follows one link, even across the Pacific',
        position: { players: team({ city: 'chicago' }) },
        steps: [
          refuse(drive('tokyo'), 'not-linked', 'move.drive'),
          play(drive('san-francisco'), {
            type: 'pawn-moved',
            player: 0,
            from: 'chicago',
            to: 'san-francisco',
            by: 'drive',
          }),
          play(drive('tokyo')),
          see({ players: { 0: { city: 'tokyo' } }, turn: { actionsLeft: 2 } }),
        ],
      },
      {
        title: 'On Hot Zone’s board, Chicago is two drives from Atlanta',
        position: hotZone(),
        steps: [
          refuse(drive('chicago'), 'not-linked', 'move.drive'),
          play(drive('indianapolis')),
          play(drive('chicago')),
          see({ players: { 0: { city: 'chicago' } } }),
        ],
      },
    ],
  },
  'move.direct-flight': {
    title: 'Direct Flight',
    text: 'For an action, spend a city’s card and move to that city.',
    keywords: 'discard a card to fly to the city on it',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['crisis.planes-grounded'],
    examples: [
      {
        title: 'The destination’s card pays, and must be in the player’s own hand',
        position: { players: team({ hand: ['lima'] }, { hand: ['paris'] }) },
        steps: [
          refuse({ type: 'direct-flight', to: 'paris' }, 'card-not-held', 'move.direct-flight'),
          play({ type: 'direct-flight', to: 'lima' }, { type: 'pawn-moved', by: 'direct-flight' }),
          see({ players: { 0: { city: 'lima', hand: [] } }, turn: { actionsLeft: 3 } }),
        ],
      },
      {
        title: 'The Seattle card flies a pawn to Seattle',
        position: hotZone({ hand: ['seattle'] }),
        steps: [
          play({ type: 'direct-flight', to: 'seattle' }),
          see({ players: { 0: { city: 'seattle', hand: [] } } }),
        ],
      },
    ],
  },
  'move.charter-flight': {
    title: 'Charter Flight',
    text: 'For an action, spend the card of the city you are in and move to any other city.',
    keywords:
      'discard the card of my current city to fly anywhere, I have the card of the city I am in, where can I go',
    rulesets: BOTH,
    basis: 'rulebook',
    related: ['crisis.planes-grounded'],
    examples: [
      {
        title: 'The origin’s card pays, and the destination’s will not do',
        position: { players: team({ hand: ['atlanta', 'paris'] }) },
        steps: [
          play({ type: 'charter-flight', to: 'sydney' }, { type: 'pawn-moved', by: 'charter-flight' }),
          see({ players: { 0: { city: 'sydney', hand: ['paris'] } }, playerDiscard: ['atlanta'] }),
          refuse({ type: 'charter-flight', to: 'paris' }, 'card-not-held', 'move.charter-flight'),
        ],
      },
      {
        title: 'The Atlanta card flies a pawn from Atlanta to anywhere',
        position: hotZone({ hand: ['atlanta'] }),
        steps: [
          play({ type: 'charter-flight', to: 'calgary' }),
          see({ players: { 0: { city: 'calgary', hand: [] } } }),
        ],
      },
    ],
  },
  'move.shuttle-flight': {
    title: 'Shuttle Flight',
    text: 'For an action, move from a city with a research station to any other city with one. It takes no card.',
    keywords: 'jump, teleport, fly between stations, free, cost',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['station.fixed'],
    examples: [
      {
        title: 'A shuttle needs a station at both ends',
        position: { players: team(), stations: ['atlanta', 'cairo'] },
        steps: [
          refuse({ type: 'shuttle-flight', to: 'lima' }, 'no-station', 'move.shuttle-flight'),
          play(
            { type: 'shuttle-flight', to: 'cairo' },
            { type: 'pawn-moved', to: 'cairo', by: 'shuttle-flight' },
          ),
          play(drive('riyadh')),
          refuse({ type: 'shuttle-flight', to: 'atlanta' }, 'no-station', 'move.shuttle-flight'),
        ],
      },
    ],
  },
  'move.elsewhere': {
    title: 'A move goes somewhere else',
    text: 'No move of any kind ends in the city where it began. A flight is therefore no way to shed a card while staying put.',
    keywords: 'fly to the same city, stay, already in',
    rulesets: BOTH,
    basis: 'ruling',
    examples: [
      {
        title: 'No flight goes from Atlanta to Atlanta',
        position: { players: team({ role: 'operations-expert', hand: ['atlanta', 'airlift'] }) },
        steps: [
          staying({ type: 'direct-flight', to: 'atlanta' }),
          staying({ type: 'charter-flight', to: 'atlanta' }),
          staying({ type: 'shuttle-flight', to: 'atlanta' }),
          staying({ type: 'operations-flight', to: 'atlanta', card: 'atlanta' }),
          staying({ type: 'airlift', pawn: 1, to: 'atlanta' }),
        ],
      },
      {
        title: 'A pawn is neither driven nor dispatched to its own city',
        position: hotZone(),
        steps: [staying(drive('atlanta')), staying({ type: 'dispatch', pawn: 1, to: 'atlanta' })],
      },
    ],
  },
} satisfies Entries;

function staying(move: AnyAction): RefusalStep {
  return refuse(move, 'already-there', 'move.elsewhere');
}

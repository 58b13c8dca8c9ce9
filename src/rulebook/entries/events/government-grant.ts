import type { Entries } from '../../entry.js';
import { BASE_ONLY, SIX_STATIONS, team } from '../../examples/scenes.js';
import { play, refuse, see } from '../../examples/steps.js';

export const GOVERNMENT_GRANT = {
  'event.government-grant': {
    title: 'Government Grant',
    text: 'Put a research station in any city that has none. It takes no city card, and no pawn need be there.',
    keywords: 'free station, anywhere',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'A station goes up far from every pawn, but not in a city that has one',
        position: { players: team({ hand: ['government-grant'] }) },
        steps: [
          refuse({ type: 'government-grant', city: 'atlanta' }, 'station-exists', 'event.government-grant'),
          play({ type: 'government-grant', city: 'sydney' }),
          see({ stations: ['atlanta', 'sydney'], playerDiscard: ['government-grant'] }),
        ],
      },
    ],
  },
  'event.government-grant.move': {
    title: 'Government Grant with every station out',
    text: 'When the game’s {maxStations, plural, one {only station is} other {# stations are all}} on the board, and only then, Government Grant moves one.',
    rulesets: BASE_ONLY,
    basis: 'ruling',
    related: ['station.limit'],
    examples: [
      {
        title: 'With six out, the grant moves one',
        position: { players: team({ hand: ['government-grant'] }), stations: SIX_STATIONS },
        steps: [
          refuse(
            { type: 'government-grant', city: 'sydney' },
            'must-move-station',
            'event.government-grant.move',
          ),
          play({ type: 'government-grant', city: 'sydney', from: 'paris' }),
          see({ stations: ['atlanta', 'cairo', 'delhi', 'tokyo', 'lagos', 'sydney'] }),
        ],
      },
      {
        title: 'With fewer out, it moves none',
        position: { players: team({ hand: ['government-grant'] }) },
        steps: [
          refuse(
            { type: 'government-grant', city: 'sydney', from: 'atlanta' },
            'stations-remain',
            'event.government-grant.move',
          ),
        ],
      },
    ],
  },
} satisfies Entries;

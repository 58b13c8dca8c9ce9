import type { Entries } from '../../entry.js';
import { BASE_ONLY, HOT_ZONE_ONLY, hotZone, SIX_STATIONS, team } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const STATION = {
  'station.build': {
    title: 'Build a Research Station',
    text: 'For an action, spend the card of the city you are in and put a research station there. A city has at most one.',
    keywords: 'how to make, place, put down a new station, which card, two in one city',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['role.operations-expert.build', 'event.government-grant'],
    examples: [
      {
        title: 'Building takes the card of a city that has no station',
        position: { players: team({ hand: ['atlanta', 'miami'] }) },
        steps: [
          refuse({ type: 'build-station' }, 'station-exists', 'station.build'),
          play(drive('miami')),
          play({ type: 'build-station' }, { type: 'station-built', city: 'miami', from: null }),
          see({ stations: ['atlanta', 'miami'], playerDiscard: ['miami'], turn: { actionsLeft: 2 } }),
          play(drive('bogota')),
          refuse({ type: 'build-station' }, 'card-not-held', 'station.build'),
        ],
      },
    ],
  },
  'station.limit': {
    title: 'The number of stations',
    text: 'The game has {maxStations, plural, one {# research station} other {# research stations}}. When none is left to place, and only then, the builder picks one on the board to move to the new city.',
    keywords:
      'ran out of stations, none left, how many, all built already, seventh, another, move a station, relocate, limit',
    rulesets: BASE_ONLY,
    basis: 'rulebook',
    related: ['event.government-grant.move'],
    examples: [
      {
        title: 'The seventh station moves one of the six',
        position: { players: team({ role: 'operations-expert', city: 'lima' }), stations: SIX_STATIONS },
        steps: [
          refuse({ type: 'build-station' }, 'must-move-station', 'station.limit'),
          refuse({ type: 'build-station', from: 'essen' }, 'no-station', 'station.limit'),
          play(
            { type: 'build-station', from: 'atlanta' },
            { type: 'station-built', city: 'lima', from: 'atlanta' },
          ),
          see({ stations: ['lima', 'paris', 'cairo', 'delhi', 'tokyo', 'lagos'] }),
        ],
      },
      {
        title: 'The sixth station cannot be a moved one',
        position: {
          players: team({ city: 'lima', hand: ['lima'] }),
          stations: ['atlanta', 'paris', 'cairo', 'delhi', 'tokyo'],
        },
        steps: [
          refuse({ type: 'build-station', from: 'atlanta' }, 'stations-remain', 'station.limit'),
          play({ type: 'build-station' }),
          see({ stations: ['atlanta', 'paris', 'cairo', 'delhi', 'tokyo', 'lima'] }),
        ],
      },
    ],
  },
  'station.fixed': {
    title: '{start} is Hot Zone’s only station',
    text: 'Hot Zone has no Build action and no Shuttle Flight. Its one research station stays in {start}.',
    rulesets: HOT_ZONE_ONLY,
    basis: 'rulebook',
    examples: [
      {
        title: 'The Miami card builds nothing in Miami',
        position: hotZone({ city: 'miami', hand: ['miami'] }),
        steps: [
          refuse({ type: 'build-station' }, 'not-in-ruleset', 'station.fixed'),
          refuse({ type: 'shuttle-flight', to: 'atlanta' }, 'not-in-ruleset', 'station.fixed'),
          see({ stations: ['atlanta'] }),
        ],
      },
    ],
  },
} satisfies Entries;

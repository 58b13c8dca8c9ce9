import type { Entries } from '../../rule.js';
import { BASE_ONLY, HOT_ZONE_ONLY, hotZone, SIX_STATIONS, team } from '../../examples/scenes.js';
import { drive, play, refuse, see } from '../../examples/steps.js';

export const STATION: Entries<'station'> = {
  'station.build': {
    title: 'Build a Research Station',
    text: 'For an action, spend the card of the city you are in and put a research station there. A city has at most one.',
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
    title: 'Six stations',
    text: 'When all six stations are on the board, and only then, the builder picks one of them to move to the new city.',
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
    title: 'Atlanta is Hot Zone’s only station',
    text: 'Hot Zone has no Build action and no Shuttle Flight. Its one research station stays in Atlanta.',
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
};

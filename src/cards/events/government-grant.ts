import {
  needNoStation,
  needStationSource,
  placeStation,
  unbuiltStations,
} from '../../rules/board/stations.js';
import type { Card } from '../../rules/card.js';
import { EVENT } from '../../rules/turn/timing.js';

/** Puts a station in any city that has none. */
export const governmentGrant: Card = {
  actions: {
    'government-grant': {
      ...EVENT,
      fields: { city: 'city', from: 'station?' },
      check: (game, { city, from }) =>
        needNoStation(game.table, city, 'event.government-grant') ??
        needStationSource(game, from, 'event.government-grant.move'),
      perform: (play, { city, from }, seat, mark) => placeStation(play, city, from, seat, mark),
      list(game, out) {
        const { stations } = game.table;
        const allOut = unbuiltStations(game) === 0;
        for (const city of game.rules.cities) {
          if (stations.includes(city)) continue;
          if (allOut) for (const from of stations) out.push({ type: 'government-grant', city, from });
          else out.push({ type: 'government-grant', city });
        }
      },
    },
  },
};

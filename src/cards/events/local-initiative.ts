import type { Card } from '../../rules/card.js';
import { EVENT } from '../../rules/turn/timing.js';
import { markerPlacings, needMarker, placeMarker } from '../quarantines/markers.js';

/** Quarantines any city that has no marker. */
export const localInitiative: Card = {
  actions: {
    'local-initiative': {
      ...EVENT,
      fields: { city: 'city', from: 'marker?' },
      check: ({ table }, { city, from }) => needMarker(table, city, from, 'event.local-initiative'),
      perform: (play, { city, from }) => placeMarker(play, city, from),
      list(game, out) {
        for (const placing of markerPlacings(game)) out.push({ type: 'local-initiative', ...placing });
      },
    },
  },
};

import { bySomeCities, countTo } from '../../model/shape.js';
import type { AnyTable } from '../../model/wide.js';
import { listAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { currentPlayer, seatOfRole } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';
import { FRESH, markerSources, needMarker, placeMarker, turnMarker } from './markers.js';

const PLACE = 'quarantine.place';
const PROTECTION = 'quarantine.protection';

const MARKERS = 4;
export const MARKERS_WITH_COLONEL = 6;

/** A marker keeps all cubes out of its city, twice. */
export const quarantines: Card = {
  joins: (ruleset) => ({
    ...ruleset,
    roles: [...ruleset.roles, 'colonel'],
    events: [...ruleset.events, 'local-initiative'],
  }),
  tableState: {
    quarantines: bySomeCities(countTo(FRESH, 1)),
    markers: countTo(MARKERS_WITH_COLONEL, MARKERS),
  },
  onSetup({ table }) {
    table.markers = markersFor(table);
  },
  positionDefaults: ({ table }, given) => ('markers' in given ? {} : { markers: markersFor(table) }),
  *faults({ table }) {
    const out = Object.keys(table.quarantines!).length;
    if (table.markers !== markersFor(table) && table.markers !== MARKERS_WITH_COLONEL)
      yield ['markers', `is ${MARKERS}, or ${MARKERS_WITH_COLONEL} once the Colonel has been in play`];
    if (out > table.markers!)
      yield ['quarantines', `has ${out}, but there are only ${table.markers} markers`];
  },
  guard: {
    shield: { by: 'quarantine', player: null, rule: PROTECTION },
    covers: (table, city) => table.quarantines![city] !== undefined,
    wear: (play, city) => turnMarker(play, city, play.table.quarantines![city]! - 1, PROTECTION),
  },
  actions: {
    quarantine: {
      ...TURN_ACTION,
      fields: { from: 'marker?' },
      check: ({ table }, { from }) => needMarker(table, currentPlayer(table).city, from, PLACE),
      perform: (play, { from }) => placeMarker(play, currentPlayer(play.table).city, from),
      list: (game, out) =>
        listAllowed(
          game,
          markerSources(game).map((source) => ({ type: 'quarantine', ...source })),
          out,
        ),
    },
  },
  messages: {
    'marker-exists': ({ city }, { name }) => `${name(city)} already has a quarantine marker`,
    'no-marker': ({ city }, { name }) => `${name(city)} has no quarantine marker`,
    'must-move-marker': ({ count }) => `All ${count} quarantine markers are out: name one to move`,
    'markers-remain': ({ count }) => `A quarantine marker cannot be moved with ${count} still in the supply`,
  },
};

function markersFor(table: AnyTable): number {
  return seatOfRole(table, 'colonel') < 0 ? MARKERS : MARKERS_WITH_COLONEL;
}

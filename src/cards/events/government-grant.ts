import type { ActionRule } from '../../rules/play.js';
import {
  needNoStation,
  needStationSource,
  placeStation,
  unbuiltStations,
} from '../../rules/board/stations.js';

export const governmentGrant: ActionRule<'government-grant'> = {
  check: (table, { city, from }, ruleset) =>
    needNoStation(table, city, 'event.government-grant') ??
    needStationSource(table, from, ruleset, 'event.government-grant.move'),
  perform: (play, { city, from }) => placeStation(play, city, from),
  list(table, out, ruleset) {
    const allOut = unbuiltStations(table, ruleset) === 0;
    for (const city of ruleset.cities) {
      if (table.stations.includes(city)) continue;
      if (allOut) for (const from of table.stations) out.push({ type: 'government-grant', city, from });
      else out.push({ type: 'government-grant', city });
    }
  },
};

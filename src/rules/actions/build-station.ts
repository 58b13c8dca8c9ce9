import type { AnyPlayer } from '../../model/wide.js';
import { needCard, spendCard } from '../decks/hands.js';
import type { ActionRule } from '../play.js';
import { needNoStation, needStationSource, placeStation, unbuiltStations } from '../board/stations.js';
import { currentPlayer } from '../table.js';

export const buildStation: ActionRule<'build-station'> = {
  check(table, { from }, ruleset) {
    const player = currentPlayer(table);
    return (
      needNoStation(table, player.city, 'station.build') ??
      (buildsFree(player) ? undefined : needCard(table, table.turn.player, player.city, 'station.build')) ??
      needStationSource(table, from, ruleset, 'station.limit')
    );
  },
  perform(play, { from }) {
    const player = currentPlayer(play.table);
    if (!buildsFree(player)) spendCard(play, player.city);
    placeStation(play, player.city, from);
  },
  list(table, out, ruleset) {
    const player = currentPlayer(table);
    if (!(buildsFree(player) || player.hand.includes(player.city)) || table.stations.includes(player.city))
      return;
    if (unbuiltStations(table, ruleset) > 0) out.push({ type: 'build-station' });
    else for (const from of table.stations) out.push({ type: 'build-station', from });
  },
};

function buildsFree(player: AnyPlayer): boolean {
  return player.role === 'operations-expert';
}

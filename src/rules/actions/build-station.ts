import type { ActionRule } from '../action-rule.js';
import { spendCard } from '../actor.js';
import { needNoStation, needStationSource, placeStation, unbuiltStations } from '../board/stations.js';
import { needCard } from '../decks/hands.js';
import { currentPlayer, powersOf } from '../table.js';
import { TURN_ACTION } from '../turn/timing.js';

export const buildStation: ActionRule<'build-station'> = {
  ...TURN_ACTION,
  fields: { from: 'station?' },
  impliedCard: (game) => (powersOf(game).buildsFree ? undefined : currentPlayer(game.table).city),
  check(game, { from }) {
    const { table } = game;
    const { city } = currentPlayer(table);
    return (
      needNoStation(table, city, 'station.build') ??
      (powersOf(game).buildsFree ? undefined : needCard(table, table.turn.player, city, 'station.build')) ??
      needStationSource(game, from, 'station.limit')
    );
  },
  perform(play, { from }, seat, mark) {
    const { city } = currentPlayer(play.table);
    if (!powersOf(play).buildsFree) spendCard(play, city);
    placeStation(play, city, from, seat, mark);
  },
  list(game, out) {
    const { stations } = game.table;
    const { city, hand } = currentPlayer(game.table);
    if (stations.includes(city) || !(powersOf(game).buildsFree || hand.includes(city))) return;
    if (unbuiltStations(game) > 0) out.push({ type: 'build-station' });
    else for (const from of stations) out.push({ type: 'build-station', from });
  },
};

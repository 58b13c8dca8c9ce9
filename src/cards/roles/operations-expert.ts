import { memo } from '../../model/collections.js';
import type { Reason } from '../../model/refusal.js';
import type { AnyCity, AnyTable } from '../../model/wide.js';
import { cityInfo } from '../../games/lookup.js';
import type { AnyCityInfo, AnyRuleset } from '../../model/ruleset.js';
import { cityCards, needCard, spendCard } from '../../rules/decks/hands.js';
import { movePawn, needElsewhere, needRole } from '../../rules/board/pawns.js';
import { shared, type ActionRule } from '../../rules/play.js';
import { needStation } from '../../rules/board/stations.js';
import { currentPlayer, hasHouseRule } from '../../rules/table.js';

const RULE = 'role.operations-expert.flight';

const flightsFor = memo((card: AnyCityInfo, ruleset: AnyRuleset) =>
  ruleset.cities.map((to) => shared({ type: 'operations-flight', to, card: card.id })),
);

export const operationsFlight: ActionRule<'operations-flight'> = {
  check: (table, { to, card }) =>
    needRole(table, 'operations-expert', RULE) ??
    needUnusedFlight(table) ??
    needStation(table, currentPlayer(table).city, RULE) ??
    needElsewhere(table, table.turn.player, to) ??
    needLanding(table, to) ??
    needCard(table, table.turn.player, card, RULE),
  perform(play, { to, card }) {
    play.table.turn.flown = true;
    spendCard(play, card);
    movePawn(play, play.table.turn.player, to, 'operations-flight');
  },
  list(table, out, ruleset) {
    const player = currentPlayer(table);
    if (player.role !== 'operations-expert' || table.turn.flown || !table.stations.includes(player.city))
      return;
    const anywhere = !landsAtStations(table);
    for (const card of cityCards(player)) {
      for (const flight of flightsFor(cityInfo(ruleset, card), ruleset)) {
        if (flight.to !== player.city && (anywhere || table.stations.includes(flight.to))) out.push(flight);
      }
    }
  },
};

function needUnusedFlight(table: AnyTable): Reason | undefined {
  return table.turn.flown ? { code: 'flight-used', rule: RULE, params: {} } : undefined;
}

function landsAtStations(table: AnyTable): boolean {
  return hasHouseRule(table, 'operations-flight-between-stations');
}

function needLanding(table: AnyTable, to: AnyCity): Reason | undefined {
  return landsAtStations(table)
    ? needStation(table, to, 'house.operations-flight-between-stations')
    : undefined;
}

import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import { movePawn, needDeparture, needFreePawn, needRole } from '../../rules/board/pawns.js';
import { needStation } from '../../rules/board/stations.js';
import type { Card } from '../../rules/card.js';
import { cityCards, needCard, spendCard } from '../../rules/decks/hands.js';
import { currentPlayer, hasHouseRule } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';

const RULE = 'role.operations-expert.flight';

/** Builds without a card and, once a turn, spends any city card to fly from a station to any city. */
export const operationsExpert: Card = {
  powers: { buildsFree: true },
  actions: {
    'operations-flight': {
      ...TURN_ACTION,
      fields: { to: 'city', card: 'city-card' },
      cityCardRule: RULE,
      check(game, { to, card }) {
        const { table } = game;
        return (
          needRole(table, 'operations-expert', RULE) ??
          (table.turn.flown ? { code: 'flight-used', rule: RULE, params: {} } : undefined) ??
          needStation(table, currentPlayer(table).city, RULE) ??
          needDeparture(game, table.turn.player, to, 'operations-flight') ??
          needLanding(table, to) ??
          needCard(table, table.turn.player, card, RULE)
        );
      },
      perform(play, { to, card }, seat) {
        play.table.turn.flown = true;
        spendCard(play, card);
        movePawn(play, seat, to, 'operations-flight');
      },
      list(game, out) {
        const { table, rules } = game;
        const player = currentPlayer(table);
        if (player.role !== 'operations-expert' || table.turn.flown || !table.stations.includes(player.city))
          return;
        if (needFreePawn(game, table.turn.player, 'operations-flight')) return;
        const destinations = rules.cities.filter((to) => to !== player.city && !needLanding(table, to));
        for (const card of cityCards(player))
          for (const to of destinations) out.push({ type: 'operations-flight', to, card });
      },
    },
  },
  messages: {
    'flight-used': (_, { name }) => `The ${name('operations-expert')} has already used this turn's flight`,
  },
};

function needLanding(table: AnyTable, to: AnyCity): AnyReason | undefined {
  if (!hasHouseRule(table, 'operations-flight-between-stations')) return undefined;
  return needStation(table, to, 'house.operations-flight-between-stations');
}

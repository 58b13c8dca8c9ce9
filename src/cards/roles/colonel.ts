import { spendCard } from '../../rules/actor.js';
import { needRole } from '../../rules/board/pawns.js';
import type { Card } from '../../rules/card.js';
import { cityCards, needCard } from '../../rules/decks/hands.js';
import { currentPlayer, playerAt } from '../../rules/table.js';
import { TURN_ACTION } from '../../rules/turn/timing.js';
import { FRESH, markerPlacings, needMarker, placeMarker, turnMarker } from '../quarantines/markers.js';
import { MARKERS_WITH_COLONEL } from '../quarantines/quarantines.js';

const RULE = 'role.colonel.quarantine';

/** Brings two more markers, renews one on arriving, and spends any city card to quarantine any city. */
export const colonel: Card = {
  powers: {
    onArrival(play, seat) {
      const { city } = playerAt(play.table, seat);
      if (play.table.quarantines![city] === 1) turnMarker(play, city, FRESH, 'role.colonel.arrival');
    },
    onAssumed({ table, log }) {
      if (table.markers === MARKERS_WITH_COLONEL) return;
      table.markers = MARKERS_WITH_COLONEL;
      log?.push({ type: 'markers-added', count: MARKERS_WITH_COLONEL });
    },
  },
  actions: {
    'remote-quarantine': {
      ...TURN_ACTION,
      fields: { card: 'city-card', city: 'city', from: 'marker?' },
      cityCardRule: RULE,
      check: ({ table }, { card, city, from }) =>
        needRole(table, 'colonel', RULE) ??
        needCard(table, table.turn.player, card, RULE) ??
        needMarker(table, city, from, RULE),
      perform(play, { card, city, from }) {
        spendCard(play, card);
        placeMarker(play, city, from);
      },
      list(game, out) {
        const player = currentPlayer(game.table);
        if (player.role !== 'colonel') return;
        const placings = markerPlacings(game);
        for (const card of cityCards(game.rules, player))
          for (const placing of placings) out.push({ type: 'remote-quarantine', card, ...placing });
      },
    },
  },
};

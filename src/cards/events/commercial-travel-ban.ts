import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { putEventAway } from '../../rules/decks/event-card.js';
import { EVENT } from '../../rules/turn/timing.js';

const ID = 'commercial-travel-ban';

/** The infection rate counts as 1 until the current player next starts a turn. The card lies on the table till then. */
export const commercialTravelBan: Card = {
  tableState: { travelBan: null },
  turnState: { banWaits: false },
  onTable: ({ travelBan }) => (travelBan ? ID : undefined),
  infectionRate: ({ travelBan, turn }) => (travelBan && !turn.banWaits ? 1 : undefined),
  onTurnStart(play) {
    const { travelBan, turn } = play.table;
    if (travelBan?.player !== turn.player) return;
    play.table.travelBan = null;
    putEventAway(play, ID, travelBan.stored);
    play.log?.push({
      type: 'travel-ban-ended',
      stored: travelBan.stored,
      rule: 'event.commercial-travel-ban',
    });
  },
  actions: {
    [ID]: {
      ...EVENT,
      fields: {},
      check: () => undefined,
      lay({ table }, stored) {
        table.travelBan = { player: table.turn.player, stored };
      },
      perform({ table: { turn } }) {
        // A step that has revealed a card keeps its count.
        turn.banWaits = turn.infected > 0;
      },
      list: whenAllowed(ID),
    },
  },
};

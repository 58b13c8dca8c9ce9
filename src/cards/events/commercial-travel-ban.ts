import { FLAG } from '../../model/shape.js';
import type { Card } from '../../rules/card.js';
import { clearEvent, eventForOneRound } from './lasting-event.js';

const ID = 'commercial-travel-ban';

/** The infection rate counts as 1 until the current player next starts a turn. */
export const commercialTravelBan: Card = {
  ...eventForOneRound(ID, 'travelBan', (play) => {
    const stored = clearEvent(play, ID, 'travelBan');
    play.log?.push({ type: 'travel-ban-ended', stored, rule: 'event.commercial-travel-ban' });
  }),
  turnState: { banWaits: FLAG },
  infectionRate: ({ travelBan, turn }) => (travelBan && !turn.banWaits ? 1 : undefined),
  amends: {
    [ID]: (rule) => ({
      ...rule,
      perform({ table: { turn } }) {
        // A step that has revealed a card keeps its count.
        turn.banWaits = turn.infected > 0;
      },
    }),
  },
  afterStep({ table }) {
    table.turn.banWaits = false;
  },
  *faults({ table: { travelBan, turn } }) {
    if (turn.banWaits && !(travelBan && turn.infected > 0))
      yield ['turn.banWaits', 'takes a travel ban, and an Infect Cities step that has revealed a card'];
  },
};

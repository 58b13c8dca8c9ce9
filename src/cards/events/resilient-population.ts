import type { Card } from '../../rules/card.js';
import { removeInfectionCard } from '../../rules/decks/infection-deck.js';
import { EVENT, EVENT_MOMENTS } from '../../rules/turn/timing.js';

/** Removes a card in the infection discard from the game. It alone can be played inside an epidemic. */
export const resilientPopulation: Card = {
  actions: {
    'resilient-population': {
      ...EVENT,
      timing: { ...EVENT.timing, at: [...EVENT_MOMENTS, 'intensify'] },
      fields: { city: 'city' },
      check: ({ table }, { city }) =>
        table.infectionDiscard.includes(city)
          ? undefined
          : { code: 'not-in-infection-discard', rule: 'event.resilient-population', params: { city } },
      perform: (play, { city }) => removeInfectionCard(play, city),
      list({ table, rules }, out) {
        for (const city of table.infectionDiscard)
          if (rules.isCity(city)) out.push({ type: 'resilient-population', city });
      },
    },
  },
  messages: {
    'not-in-infection-discard': ({ city }, { name }) => `${name(city)} is not in the infection discard pile`,
  },
};

import { permutations } from '../../model/collections.js';
import { INFECTION_CARD_IDS } from '../../model/id-sets.js';
import { fieldsLike, idOf, listOf, orNull, SEAT } from '../../model/shape.js';
import type { OpenForecast } from '../../model/state.js';
import type { AnyInfectionCard, AnyTable } from '../../model/wide.js';
import { whenAllowed } from '../../rules/action-rule.js';
import type { Card } from '../../rules/card.js';
import { timesPlayed } from '../../rules/decks/event-card.js';
import { lookAtTop, reorderTop, shownFaults } from '../../rules/decks/infection-deck.js';
import { who } from '../../rules/table.js';
import { EVENT } from '../../rules/turn/timing.js';

export const FORECAST_CARDS = 6;

const RULE = 'event.forecast.order';

/** Shows the top six infection cards. The game then waits until its player puts them back, in any order. */
export const forecast: Card = {
  tableState: {
    forecast: orNull(
      fieldsLike<OpenForecast>({ player: SEAT, cards: listOf(idOf(INFECTION_CARD_IDS), FORECAST_CARDS, 1) }),
    ),
  },
  *faults(game) {
    const { forecast, outcome, turn } = game.table;
    if (!forecast) return;
    if (outcome || turn.phase === 'intensify') yield ['forecast', 'cannot be open at this moment'];
    if (timesPlayed(game, 'forecast') === 0) yield ['forecast', 'is open, but its card has not been played'];
    yield* shownFaults(game.table, 'forecast.cards', forecast.cards, FORECAST_CARDS);
  },
  interruption: {
    decision: ({ table }) =>
      table.forecast
        ? { kind: 'forecast', player: table.forecast.player, cards: shownCards(table) }
        : undefined,
    refusal: ({ table }, player) => ({
      code: 'must-arrange-forecast',
      rule: RULE,
      params: who(table, player),
    }),
  },
  actions: {
    forecast: {
      ...EVENT,
      fields: {},
      check: ({ table }) =>
        table.infectionLayers.length > 0
          ? undefined
          : { code: 'infection-deck-empty', rule: 'event.forecast.commit', params: {} },
      perform(play, _action, player) {
        const cards = lookAtTop(play, FORECAST_CARDS);
        play.table.forecast = { player, cards };
        play.log?.push({ type: 'forecast-shown', player, cards: [...cards] });
      },
      list: whenAllowed('forecast'),
    },
    'arrange-forecast': {
      timing: { at: ['forecast'], refusal: () => ({ code: 'no-forecast-open', rule: RULE, params: {} }) },
      fields: { order: 'order' },
      sender: ({ table }) => table.forecast?.player ?? -1,
      check({ table }, { order }) {
        const cards = shownCards(table);
        if (order.length === cards.length && cards.every((card) => order.includes(card))) return undefined;
        return { code: 'wrong-forecast-cards', rule: RULE, params: { cards } };
      },
      perform(play, { order }, player) {
        reorderTop(play, order);
        play.table.forecast = null;
        play.log?.push({ type: 'forecast-arranged', player, order: [...order] });
      },
      list({ table }, out) {
        for (const order of permutations(shownCards(table))) out.push({ type: 'arrange-forecast', order });
      },
    },
  },
  messages: {
    'must-arrange-forecast': (who, { name, The }) =>
      `${The(who)} must first put the ${name('forecast')} cards in order`,
    'no-forecast-open': (_, { name }) => `No ${name('forecast')} is waiting for its order`,
    'infection-deck-empty': (_, { name }) =>
      `The infection deck is empty, so ${name('forecast')} has nothing to show`,
    'wrong-forecast-cards': ({ cards }, { name }) =>
      `The order must name each of these once: ${cards.map(name).join(', ')}`,
  },
};

/** The cards of the open Forecast, in drawing order. */
export function shownCards(table: AnyTable): AnyInfectionCard[] {
  return [...(table.forecast?.cards ?? [])];
}

import { permutations } from '../../model/collections.js';
import type { AnyCity, AnyTable } from '../../model/wide.js';
import { liftCards, stackCards } from '../../rules/decks/infection-deck.js';
import type { ActionRule } from '../../rules/play.js';
import { leadingSeat } from '../../rules/turn/waiting.js';

export const FORECAST_CARDS = 6;

export const forecast: ActionRule<'forecast'> = {
  check: (table) =>
    table.infectionLayers.length > 0
      ? undefined
      : { code: 'infection-deck-empty', rule: 'event.forecast.commit', params: {} },
  perform(play, _action, player) {
    const cards = liftCards(play, FORECAST_CARDS);
    stackCards(play, cards);
    play.table.forecast = { player, cards };
    play.log?.push({ type: 'forecast-shown', player, cards: [...cards] });
  },
  list(table, out) {
    if (table.infectionLayers.length > 0) out.push({ type: 'forecast' });
  },
};

export const arrangeForecast: ActionRule<'arrange-forecast'> = {
  check(table, { order }) {
    const cards = shownCards(table);
    if (order.length === cards.length && cards.every((card) => order.includes(card))) return undefined;
    return { code: 'wrong-forecast-cards', rule: 'event.forecast.order', params: { cards } };
  },
  perform(play, { order }) {
    const player = leadingSeat(play.table);
    liftCards(play, order.length);
    stackCards(play, order);
    play.table.forecast = null;
    play.log?.push({ type: 'forecast-arranged', player, order: [...order] });
  },
  list(table, out) {
    for (const order of permutations(shownCards(table))) out.push({ type: 'arrange-forecast', order });
  },
};

/** The cards of the open Forecast, in drawing order. */
export function shownCards(table: AnyTable): AnyCity[] {
  return [...(table.forecast?.cards ?? [])];
}

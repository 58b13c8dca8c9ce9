// Which slot each action takes within the block of its type. This is version 1 of the action space, for good.
import { FORECAST_CARDS, shownCards } from '../../cards/events/forecast.js';
import { combinations, permutations } from '../../model/collections.js';
import type { ActionType, RulesetId } from '../../model/games.js';
import { cityInfo } from '../../model/ruleset.js';
import type { ActionOf, AnyActionType, AnyCity, AnyTable } from '../../model/wide.js';
import { cardsToCure } from '../../rules/actions/discover-cure.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Rules } from '../../rules/game.js';
import { currentPlayer } from '../../rules/table.js';
import { axis, relativeSeat, SEATS, upTo, type LayoutAxis } from './layout.js';

export interface Slots<T extends AnyActionType> {
  readonly axes: readonly LayoutAxis[];
  /** The label on each axis of a legal action, in the form that `legalActions` lists. */
  labels(table: AnyTable, action: ActionOf<T>): readonly (string | number)[];
}

export type EncodedType = ActionType<RulesetId>;

export type SlotsByType = { readonly [T in EncodedType]: Slots<T> };

/**
 * Cures and the Operations Expert's flight count cards within the hand. That is safe however large a
 * position's hands are, since neither is legal until every hand is down to the limit.
 */
export function actionSlots(ruleset: Rules): SlotsByType {
  const cities = (name: string): LayoutAxis => axis(name, ruleset.cities);
  const color = axis('color', ruleset.colors);
  const from = axis('from', ['supply', ...upTo(ruleset.maxStations)]);
  const single = { axes: [], labels: () => [] };
  const move = {
    axes: [axis('pawn', upTo(SEATS)), cities('to')],
    labels: (table: AnyTable, { pawn = table.turn.player, to }: { pawn?: number; to: AnyCity }) => [
      relativeSeat(table, pawn),
      to,
    ],
  };
  const flight = ruleset.dispatcherFlies ? move : { ...move, axes: [axis('pawn', [0]), cities('to')] };
  return {
    drive: move,
    'direct-flight': flight,
    'charter-flight': flight,
    'shuttle-flight': flight,
    dispatch: move,
    airlift: move,
    'operations-flight': {
      axes: [axis('card', upTo(ruleset.handLimit)), cities('to')],
      labels: (table, { card, to }) => [rank(card, cityCards(currentPlayer(table))), to],
    },
    'build-station': { axes: [from], labels: (table, action) => [stationSource(table, action.from)] },
    'government-grant': {
      axes: [from, cities('city')],
      labels: (table, action) => [stationSource(table, action.from), action.city],
    },
    treat: { axes: [color], labels: (_, action) => [action.color] },
    'share-knowledge': {
      axes: [axis('way', ['give', 'take']), axis('teammate', upTo(SEATS).slice(1)), cities('card')],
      labels: (table, { card, giver, taker }) =>
        giver === table.turn.player
          ? ['give', relativeSeat(table, taker), card]
          : ['take', relativeSeat(table, giver), card],
    },
    'discover-cure': cureSlots(ruleset),
    'store-event': { axes: [axis('card', ruleset.events)], labels: (_, { card }) => [card] },
    discard: {
      axes: [axis('card', [...ruleset.cities, ...ruleset.events])],
      labels: (_, { card }) => [card],
    },
    'resolve-crisis': { axes: [axis('card', ruleset.crises)], labels: (_, { card }) => [card] },
    'resilient-population': { axes: [cities('city')], labels: (_, { city }) => [city] },
    'arrange-forecast': forecastSlots(),
    'remote-treatment': remoteTreatmentSlots(ruleset),
    pass: single,
    continue: single,
    forecast: single,
    'one-quiet-night': single,
    'borrowed-time': single,
  };
}

/** Counts in id order, since the order of a hand or of the stations means nothing. */
function rank(city: AnyCity, among: readonly AnyCity[]): number {
  return among.filter((other) => other < city).length;
}

function stationSource(table: AnyTable, from: AnyCity | undefined): 'supply' | number {
  return from ? rank(from, table.stations) : 'supply';
}

function cureSlots(ruleset: Rules): Slots<'discover-cure'> {
  const sizes = [...new Set(ruleset.roles.map((role) => cardsToCure(ruleset, role)))];
  const sets = sizes.flatMap((size) => combinations(upTo(ruleset.handLimit), size));
  return {
    axes: [axis('color', ruleset.colors), axis('cards', sets.map(String))],
    labels(table, { color, cards }) {
      const held = cityCards(currentPlayer(table)).filter((card) => cityInfo(ruleset, card).color === color);
      return [color, cards.map((card) => rank(card, held)).join()];
    },
  };
}

/** A Forecast of fewer than six cards takes the orders that leave the missing places alone. */
function forecastSlots(): Slots<'arrange-forecast'> {
  const places = upTo(FORECAST_CARDS);
  return {
    axes: [axis('order', permutations(places).map(String))],
    labels(table, { order }) {
      const shown = shownCards(table);
      return [[...order.map((city) => shown.indexOf(city)), ...places.slice(order.length)].join()];
    },
  };
}

function remoteTreatmentSlots({ cities, colors, events }: Rules): Slots<'remote-treatment'> {
  const places = events.includes('remote-treatment')
    ? cities.flatMap((city) => [...colors].sort().map((color) => `${city}:${color}`))
    : [];
  const pairs = places.flatMap((first, index) => places.slice(index).map((second) => `${first},${second}`));
  return {
    axes: [axis('cubes', [...places, ...pairs])],
    labels: (_, { cubes }) => [cubes.map(({ city, color }) => `${city}:${color}`).join()],
  };
}

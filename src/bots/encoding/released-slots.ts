// The slots of the base game and Hot Zone, where each action is one step. This is version 1 of their space, for good.
import { FORECAST_CARDS, shownCards } from '../../cards/events/forecast.js';
import { combinations, permutations } from '../../model/collections.js';
import type { ActionType } from '../../model/games.js';
import { cityInfo } from '../../model/ruleset.js';
import type { ActionOf, AnyAction, AnyActionType, AnyCity, AnyTable } from '../../model/wide.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Rules } from '../../rules/game.js';
import { currentPlayer } from '../../rules/table.js';
import { Axis, relativeSeat, upTo } from './layout.js';
import type { Slots } from './slots.js';

const SEATS = 4;

interface Labelled<T extends AnyActionType> {
  readonly axes: readonly Axis[];
  /** The value on each axis of a legal action, in the form that `legalActions` lists. */
  labels(table: AnyTable, action: ActionOf<T>): readonly unknown[];
}

type ReleasedType = ActionType<'base' | 'hot-zone-north-america'>;

export function releasedSlots(rules: Rules): Slots[] {
  const byType = labelled(rules);
  return (rules.actions as ReleasedType[]).map((type) => {
    const { axes, labels } = byType[type] as Labelled<AnyActionType>;
    const cell = (table: AnyTable, action: AnyAction): number => {
      const values = labels(table, action);
      let index = 0;
      for (let at = 0; at < axes.length; at++) index = index * axes[at]!.size + axes[at]!.at(values[at]);
      return index;
    };
    return { type, axes, cell, later: [] };
  });
}

/**
 * Cures and the Operations Expert's flight count cards within the hand. That is safe however large a
 * position's hands are, since neither is legal until every hand is down to the limit.
 */
function labelled(ruleset: Rules): { readonly [T in ReleasedType]: Labelled<T> } {
  const cities = (name: string): Axis => new Axis(name, ruleset.cities);
  const color = new Axis('color', ruleset.colors);
  const from = new Axis('from', ['supply', ...upTo(ruleset.maxStations)]);
  const single = { axes: [], labels: () => [] };
  const move = {
    axes: [new Axis('pawn', upTo(SEATS)), cities('to')],
    labels: (table: AnyTable, { pawn = table.turn.player, to }: { pawn?: number; to: AnyCity }) => [
      relativeSeat(table, pawn),
      to,
    ],
  };
  const flight = ruleset.dispatcherFlies ? move : { ...move, axes: [new Axis('pawn', [0]), cities('to')] };
  return {
    drive: move,
    'direct-flight': flight,
    'charter-flight': flight,
    'shuttle-flight': flight,
    dispatch: move,
    airlift: move,
    'operations-flight': {
      axes: [new Axis('card', upTo(ruleset.handLimit)), cities('to')],
      labels: (table, { card, to }) => [rank(card, cityCards(ruleset, currentPlayer(table))), to],
    },
    'build-station': { axes: [from], labels: (table, action) => [stationSource(table, action.from)] },
    'government-grant': {
      axes: [from, cities('city')],
      labels: (table, action) => [stationSource(table, action.from), action.city],
    },
    treat: { axes: [color], labels: (_, action) => [action.color] },
    'share-knowledge': {
      axes: [new Axis('way', ['give', 'take']), new Axis('teammate', upTo(SEATS).slice(1)), cities('card')],
      labels: (table, { card, giver, taker }) =>
        giver === table.turn.player
          ? ['give', relativeSeat(table, taker), card]
          : ['take', relativeSeat(table, giver), card],
    },
    'discover-cure': cureSlots(ruleset),
    'store-event': { axes: [new Axis('card', ruleset.events)], labels: (_, { card }) => [card] },
    discard: {
      axes: [new Axis('card', [...ruleset.cities, ...ruleset.events])],
      labels: (_, { card }) => [card],
    },
    'resolve-crisis': { axes: [new Axis('card', ruleset.crises)], labels: (_, { card }) => [card] },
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
function rank(city: string, among: readonly AnyCity[]): number {
  return among.filter((other) => other < city).length;
}

function stationSource(table: AnyTable, from: AnyCity | undefined): 'supply' | number {
  return from ? rank(from, table.stations) : 'supply';
}

function cureSlots(ruleset: Rules): Labelled<'discover-cure'> {
  const sizes = [
    ...new Set(ruleset.roles.map((role) => ruleset.cureCards + (ruleset.powers[role].cureCards?.by ?? 0))),
  ];
  const sets = sizes.flatMap((size) => combinations(upTo(ruleset.handLimit), size));
  return {
    axes: [new Axis('color', ruleset.colors), new Axis('cards', sets.map(String))],
    labels(table, { color, cards }) {
      const held = cityCards(ruleset, currentPlayer(table)).filter(
        (card) => cityInfo(ruleset, card).color === color,
      );
      return [color, cards.map((card) => rank(card, held)).join()];
    },
  };
}

/** A Forecast of fewer than six cards takes the orders that leave the missing places alone. */
function forecastSlots(): Labelled<'arrange-forecast'> {
  const places = upTo(FORECAST_CARDS);
  return {
    axes: [new Axis('order', permutations(places).map(String))],
    labels(table, { order }) {
      const shown = shownCards(table);
      return [[...order.map((city) => shown.indexOf(city)), ...places.slice(order.length)].join()];
    },
  };
}

function remoteTreatmentSlots({ cities, colors, events }: Rules): Labelled<'remote-treatment'> {
  const places = events.includes('remote-treatment')
    ? cities.flatMap((city) => [...colors].sort().map((color) => `${city}:${color}`))
    : [];
  const pairs = places.flatMap((first, index) => places.slice(index).map((second) => `${first},${second}`));
  return {
    axes: [new Axis('cubes', [...places, ...pairs])],
    labels: (_, { cubes }) => [cubes.map(({ city, color }) => `${city}:${color}`).join()],
  };
}

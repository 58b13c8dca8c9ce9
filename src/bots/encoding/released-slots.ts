// The slots of the base game and Hot Zone, where each action is one step. This is version 1 of their space, for good.
import { FORECAST_CARDS, shownCards } from '../../cards/events/forecast.js';
import { combinations, distinct, permutations } from '../../model/collections.js';
import type { ActionType } from '../../model/games.js';
import { cityInfo } from '../../model/ruleset.js';
import type { ActionOf, AnyActionType, AnyCity, AnyTable } from '../../model/wide.js';
import { cityCards } from '../../rules/decks/hands.js';
import type { Rules } from '../../rules/game.js';
import { currentPlayer } from '../../rules/table.js';
import { Axis, relativeSeat, upTo } from './layout.js';
import type { Slots } from './slots.js';

const SEATS = 4;

interface Block<T extends AnyActionType> {
  readonly axes: readonly Axis[];
  cellAt(table: AnyTable): (action: ActionOf<T>) => number;
}

type ReleasedType = ActionType<'base' | 'hot-zone-north-america'>;

export function releasedSlots(rules: Rules): Slots[] {
  const blocks = blocksOf(rules);
  return (rules.actions as ReleasedType[]).map((type) => {
    const { axes, cellAt } = blocks[type] as Block<AnyActionType>;
    return { type, axes, cellAt, later: [] };
  });
}

/**
 * Cures and the Operations Expert's flight count cards within the hand. That is safe however large a
 * position's hands are, since neither is legal until every hand is down to the limit.
 */
function blocksOf(rules: Rules): { readonly [T in ReleasedType]: Block<T> } {
  const cities = (name: string): Axis => new Axis(name, rules.cities);
  const to = cities('to');
  const from = new Axis('from', ['supply', ...upTo(rules.maxStations)]);
  const single = { axes: [], cellAt: () => () => 0 };
  const move = {
    axes: [new Axis('pawn', upTo(SEATS)), to],
    cellAt: (table: AnyTable) => (action: { pawn?: number; to: AnyCity }) =>
      (action.pawn === undefined ? 0 : relativeSeat(table, action.pawn)) * to.size + to.at(action.to),
  };
  const flight = rules.dispatcherFlies ? move : { ...move, axes: [new Axis('pawn', [0]), to] };
  return {
    drive: move,
    'direct-flight': flight,
    'charter-flight': flight,
    'shuttle-flight': flight,
    dispatch: move,
    airlift: move,
    'operations-flight': {
      axes: [new Axis('card', upTo(rules.handLimit)), to],
      cellAt(table) {
        const held = cityCards(rules, currentPlayer(table)).sort();
        return (action) => held.indexOf(action.card) * to.size + to.at(action.to);
      },
    },
    'build-station': { axes: [from], cellAt: (table) => (action) => stationSource(table, action.from) },
    'government-grant': {
      axes: [from, cities('city')],
      cellAt: (table) => (action) => stationSource(table, action.from) * to.size + to.at(action.city),
    },
    treat: byField('color', rules.colors),
    'share-knowledge': {
      axes: [new Axis('way', ['give', 'take']), new Axis('teammate', upTo(SEATS).slice(1)), cities('card')],
      cellAt:
        (table) =>
        ({ card, giver, taker }) => {
          const [way, teammate] = giver === table.turn.player ? [0, taker] : [1, giver];
          return (way * (SEATS - 1) + relativeSeat(table, teammate) - 1) * to.size + to.at(card);
        },
    },
    'discover-cure': cureBlock(rules),
    'store-event': byField('card', rules.events),
    discard: byField('card', [...rules.cities, ...rules.events]),
    'resolve-crisis': byField('card', rules.crises),
    'resilient-population': byField('city', rules.cities),
    'arrange-forecast': forecastBlock(),
    'remote-treatment': remoteTreatmentBlock(rules),
    pass: single,
    continue: single,
    forecast: single,
    'one-quiet-night': single,
    'borrowed-time': single,
  };
}

function byField(name: string, ids: readonly string[]): Block<AnyActionType> {
  const axis = new Axis(name, ids);
  return { axes: [axis], cellAt: () => (action) => axis.at(Reflect.get(action, name)) };
}

/** Counts in id order, since the order of a hand or of the stations means nothing. */
function rank(city: string, among: readonly AnyCity[]): number {
  return among.filter((other) => other < city).length;
}

function stationSource(table: AnyTable, from: AnyCity | undefined): number {
  return from ? 1 + rank(from, table.stations) : 0;
}

function cureBlock(rules: Rules): Block<'discover-cure'> {
  const sizes = distinct(
    rules.roles.map((role) => rules.cureCards + (rules.powers[role].cureCards?.by ?? 0)),
  );
  const colors = new Axis('color', rules.colors);
  const sets = new Axis(
    'cards',
    sizes.flatMap((size) => combinations(upTo(rules.handLimit), size)).map(String),
  );
  return {
    axes: [colors, sets],
    cellAt:
      (table) =>
      ({ color, cards }) => {
        const held = cityCards(rules, currentPlayer(table)).filter(
          (card) => cityInfo(rules, card).color === color,
        );
        return colors.at(color) * sets.size + sets.at(cards.map((card) => rank(card, held)).join());
      },
  };
}

/** A Forecast of fewer than six cards takes the orders that leave the missing places alone. */
function forecastBlock(): Block<'arrange-forecast'> {
  const orders = new Axis('order', permutations(upTo(FORECAST_CARDS)).map(String));
  return {
    axes: [orders],
    cellAt(table) {
      const shown = shownCards(table);
      return ({ order }) => placeOfOrder(order, shown);
    },
  };
}

/** The place of an order among the sorted permutations: its Lehmer code, read as a number. */
function placeOfOrder(order: readonly string[], shown: readonly string[]): number {
  let place = 0;
  let used = 0;
  for (let at = 0; at < FORECAST_CARDS; at++) {
    place *= FORECAST_CARDS - at;
    if (at >= order.length) continue;
    const card = order[at];
    let index = 0;
    // Each card that is passed over, and is yet to be used, would have begun earlier orders.
    for (; index < shown.length && shown[index] !== card; index++) if (!(used & (1 << index))) place++;
    used |= 1 << index;
  }
  return place;
}

function remoteTreatmentBlock({ cities, colors, events }: Rules): Block<'remote-treatment'> {
  const places = events.includes('remote-treatment')
    ? cities.flatMap((city) => [...colors].sort().map((color) => `${city}:${color}`))
    : [];
  const pairs = places.flatMap((first, index) => places.slice(index).map((second) => `${first},${second}`));
  const axis = new Axis('cubes', [...places, ...pairs]);
  return {
    axes: [axis],
    cellAt:
      () =>
      ({ cubes }) =>
        axis.at(cubes.map(({ city, color }) => `${city}:${color}`).join()),
  };
}

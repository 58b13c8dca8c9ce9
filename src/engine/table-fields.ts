// Every field of the table, once and in its standard order: how it is copied from outside, and how it is keyed.
// The compiler asks for an entry when a field is added.
import { recordOf } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import { FULL, type OpenForecast, type Strain, type TravelBan } from '../model/state.js';
import type { AnyCity, AnyColor, AnyCube, AnyPlayer, AnySecret, AnyTable, Known } from '../model/wide.js';
import type { Rules } from '../rules/game.js';

export interface Field<T> {
  /** A copy that shares nothing with the value but what is frozen. It may throw a TypeError if the value is damaged. */
  copy(value: T, rules: Rules): T;
  /** Text that is equal for two values exactly when they play alike. */
  key(value: T, rules: Rules): string;
}

function plain<T>(): Field<T> {
  return { copy: (value) => value, key: (value) => String(value) };
}

/** A field that makes no difference to play, or that follows from the others. */
function unkeyed<T>(field: Field<T> = plain()): Field<T> {
  return { ...field, key: () => '' };
}

function orNull<T>(field: Field<T>): Field<T | null> {
  return {
    copy: (value, rules) => value && field.copy(value, rules),
    key: (value, rules) => (value ? field.key(value, rules) : ''),
  };
}

function optional<T>(field: Field<T>): Field<T | undefined> {
  return orNull(field) as Field<T | null | undefined> as Field<T | undefined>;
}

function list<T>(item: Field<T> = plain()): Field<readonly T[]> {
  return {
    copy: (items, rules) => [...items].map((each) => item.copy(each, rules)),
    key: (items, rules) => `[${items.map((each) => item.key(each, rules))}]`,
  };
}

/** A list whose order makes no difference. */
function bag<T>(item: Field<T> = plain()): Field<readonly T[]> {
  return { ...list(item), key: (items, rules) => `[${items.map((each) => item.key(each, rules)).sort()}]` };
}

/** An object with these keys, in this order. One that is undefined is left out. */
function record<T>(fields: { readonly [K in keyof Required<T>]: Field<T[K]> }): Field<T> {
  const keys = Object.keys(fields) as (keyof T)[];
  return {
    copy(value, rules) {
      const entries = keys.map((key) => [key, fields[key].copy(value[key], rules)]);
      return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
    },
    key: (value, rules) => keys.map((key) => fields[key].key(value[key], rules)).join('|'),
  };
}

function byColor<T>(): Field<{ readonly [C in AnyColor]?: T }> {
  return {
    copy: (values, { colors }) => recordOf(colors, (color) => values[color]!),
    key: (values, { colors }) => colors.map((color) => values[color]).join(),
  };
}

const CUBES: Field<AnyTable['cubes']> = {
  copy: (cubes, { cities, cubeRows }) =>
    recordOf(cities, (city) => cubeRows.of(city, (color) => cubeCount(cubes, city, color))),
  key(cubes, { cities, colors }) {
    let key = '';
    for (const city of cities) for (const color of colors) key += cubes[city]?.[color];
    return key;
  },
};

/** Rows are shared between games, so a wrong count must never get into one. */
function cubeCount(cubes: AnyTable['cubes'], city: AnyCity, color: AnyColor): number {
  const count = cubes[city]?.[color];
  if (count !== undefined && Number.isInteger(count) && count >= 0 && count <= FULL) return count + 0;
  const problem = `expected 0 to ${FULL} cubes, but found ${quote(count)}`;
  throw new InvalidInputError('invalid-state', `cubes.${city}.${color}`, problem);
}

const CUBE = record<AnyCube>({ city: plain(), color: plain() });

export const TABLE = record<AnyTable>({
  format: unkeyed(),
  ruleset: plain(),
  revision: plain(),
  settings: record<AnyTable['settings']>({
    difficulty: plain(),
    epidemics: plain(),
    events: bag(),
    crises: bag(),
    houseRules: bag(),
    challenges: optional(bag()),
    // The rules hold the checked, frozen variant, which every state of the game shares.
    variant: { copy: (_, rules) => rules.variant, key: (_, rules) => JSON.stringify(rules.variant ?? null) },
  }),
  tick: unkeyed(),
  players: list(
    record<AnyPlayer>({
      role: plain(),
      city: plain(),
      hand: bag(),
      stored: plain(),
      samples: optional(byColor()),
    }),
  ),
  turn: record<AnyTable['turn']>({
    number: unkeyed(),
    player: plain(),
    actionsLeft: plain(),
    phase: plain(),
    // Two cards are pending only while the players have yet to choose their order.
    pending: bag(),
    infectSteps: plain(),
    infected: plain(),
    flown: plain(),
    brokeOut: bag(CUBE),
    // The cards' own fields, by name.
    banWaits: plain(),
    choosingCube: plain(),
    collected: plain(),
    extraInfection: plain(),
    justCured: plain(),
    mobileHospital: plain(),
    recovered: plain(),
    sampled: plain(),
    specialOrders: plain(),
    treated: optional(bag(CUBE)),
  }),
  cubes: CUBES,
  supply: unkeyed(byColor()),
  diseases: byColor(),
  stations: bag(),
  outbreaks: plain(),
  epidemics: plain(),
  playerDiscard: bag(),
  infectionDiscard: bag(),
  playerPiles: list(record({ size: plain(), epidemics: plain(), crises: plain() })),
  infectionLayers: list(list()),
  crisis: plain(),
  outcome: orNull(
    record<Record<string, unknown>>({ result: plain(), reason: plain(), color: plain() }),
  ) as Field<AnyTable['outcome']>,
  quietNight: plain(),
  forecast: orNull(record<OpenForecast<Known>>({ player: plain(), cards: list() })),
  removed: record({ playerCards: bag(), infectionCards: unkeyed(list()), crises: bag(), cubes: byColor() }),
  strain: optional(record<Strain<Known>>({ color: plain(), cards: list() })),
  travelBan: optional(orNull(record<TravelBan>({ player: plain(), stored: plain() }))),
});

export const SECRET = record<AnySecret>({ rng: list(), playerDeck: list(), infectionDeck: list() });

// Every field of the table, once and in its standard order. Copies from outside and `stateKey` both follow this,
// and the compiler asks for an entry when a field is added.
import type { RulesetId } from '../model/games.js';
import type { OpenForecast, Outcome, PlayerPile, Strain, TravelBan } from '../model/state.js';
import type { AnyCube, AnyPlayer, AnySecret, AnyTable } from '../model/wide.js';

/**
 * The shape of a value. An `optional` one may be null or left out. An `unkeyed` one makes no difference to play, or
 * follows from the others.
 */
export type Field = { readonly optional?: true; readonly unkeyed?: true } & (
  | { readonly kind: 'plain' | 'by-color' | 'cubes' }
  | { readonly kind: 'variant' }
  | { readonly kind: 'list' | 'bag'; readonly item: Field }
  | { readonly kind: 'record'; readonly fields: Readonly<Record<string, Field>> }
);

const PLAIN: Field = { kind: 'plain' };
const BY_COLOR: Field = { kind: 'by-color' };

const list = (item: Field = PLAIN): Field => ({ kind: 'list', item });

/** A list whose order makes no difference. */
const bag = (item: Field = PLAIN): Field => ({ kind: 'bag', item });

const record = <T>(fields: Record<keyof T, Field>): Field => ({ kind: 'record', fields });

const optional = (field: Field): Field => ({ ...field, optional: true });

const unkeyed = (field: Field): Field => ({ ...field, unkeyed: true });

const CUBE = record<AnyCube>({ city: PLAIN, color: PLAIN });

export const TABLE = record<AnyTable>({
  format: unkeyed(PLAIN),
  ruleset: PLAIN,
  revision: PLAIN,
  settings: record<AnyTable['settings']>({
    difficulty: PLAIN,
    epidemics: PLAIN,
    events: bag(),
    crises: bag(),
    houseRules: bag(),
    challenges: optional(bag()),
    variant: { kind: 'variant' },
  }),
  tick: unkeyed(PLAIN),
  players: list(
    record<AnyPlayer>({
      role: PLAIN,
      city: PLAIN,
      hand: bag(),
      stored: PLAIN,
      samples: optional(BY_COLOR),
    }),
  ),
  turn: record<AnyTable['turn']>({
    number: unkeyed(PLAIN),
    player: PLAIN,
    actionsLeft: PLAIN,
    phase: PLAIN,
    // Two cards are pending only while the players have yet to choose their order.
    pending: bag(),
    infectSteps: PLAIN,
    infected: PLAIN,
    flown: PLAIN,
    brokeOut: bag(CUBE),
    // The cards' own fields, by name.
    banWaits: PLAIN,
    choosingCube: PLAIN,
    collected: PLAIN,
    extraInfection: PLAIN,
    justCured: PLAIN,
    mobileHospital: PLAIN,
    recovered: PLAIN,
    sampled: PLAIN,
    specialOrders: PLAIN,
    treated: optional(bag(CUBE)),
  }),
  cubes: { kind: 'cubes' },
  supply: unkeyed(BY_COLOR),
  diseases: BY_COLOR,
  stations: bag(),
  outbreaks: PLAIN,
  epidemics: PLAIN,
  playerDiscard: bag(),
  infectionDiscard: bag(),
  playerPiles: list(record<PlayerPile>({ size: PLAIN, epidemics: PLAIN, crises: PLAIN })),
  infectionLayers: list(list()),
  crisis: PLAIN,
  outcome: optional(
    record<Extract<Outcome, { result: 'lost' }>>({ result: PLAIN, reason: PLAIN, color: PLAIN }),
  ),
  quietNight: PLAIN,
  forecast: optional(record<OpenForecast<RulesetId>>({ player: PLAIN, cards: list() })),
  removed: record<AnyTable['removed']>({
    playerCards: bag(),
    infectionCards: unkeyed(list()),
    crises: bag(),
    cubes: BY_COLOR,
  }),
  strain: optional(record<Strain<RulesetId>>({ color: PLAIN, cards: list() })),
  travelBan: optional(record<TravelBan>({ player: PLAIN, stored: PLAIN })),
});

export const SECRET = record<AnySecret>({ rng: list(), playerDeck: list(), infectionDeck: list() });

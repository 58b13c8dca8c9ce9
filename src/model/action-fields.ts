import type { ActionOf, AnyActionType } from './wide.js';

/** What a field holds. A `?` marks one that may be left out. */
export type FieldKind =
  'city' | 'city?' | 'seat' | 'seat?' | 'color' | 'event' | 'card' | 'crisis' | 'cities' | 'cubes';

/** No action's list is longer than a Forecast's six. The slack lets a rule, not the shape, refuse a miscount. */
export const LONGEST_LIST = 16;

const MOVEMENT = { to: 'city', pawn: 'seat?' } as const;

/** The fields of each action beside `type`: the one definition behind the shape check and the schemas. */
export const ACTION_FIELDS: {
  readonly [T in AnyActionType]: Readonly<Record<Exclude<keyof ActionOf<T>, 'type'>, FieldKind>>;
} = {
  drive: MOVEMENT,
  'direct-flight': MOVEMENT,
  'charter-flight': MOVEMENT,
  'shuttle-flight': MOVEMENT,
  dispatch: { pawn: 'seat', to: 'city' },
  'operations-flight': { to: 'city', card: 'city' },
  'build-station': { from: 'city?' },
  treat: { color: 'color' },
  'share-knowledge': { card: 'city', giver: 'seat', taker: 'seat' },
  'discover-cure': { color: 'color', cards: 'cities' },
  'store-event': { card: 'event' },
  pass: {},
  continue: {},
  discard: { card: 'card' },
  'resolve-crisis': { card: 'crisis' },
  airlift: { pawn: 'seat', to: 'city' },
  'government-grant': { city: 'city', from: 'city?' },
  'one-quiet-night': {},
  'resilient-population': { city: 'city' },
  forecast: {},
  'arrange-forecast': { order: 'cities' },
  'borrowed-time': {},
  'remote-treatment': { cubes: 'cubes' },
};

export const CUBE_FIELDS: Readonly<Record<string, FieldKind>> = { city: 'city', color: 'color' };

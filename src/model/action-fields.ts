import type { ActionOf, AnyActionType } from './wide.js';

/**
 * What a field of an action holds. The shape check, the schemas and `choices` all follow from this.
 *
 * - `teammate` is a seat, where one's own is the same as leaving the field out.
 * - `city-card` and `card` name a card that the action spends or moves, and `city` a place.
 * - `city-cards` and `cubes` are lists in any order, and `order` is a list whose order matters.
 * - A `?` marks a field that may be left out.
 */
export type FieldKind =
  | 'city'
  | 'city?'
  | 'seat'
  | 'teammate?'
  | 'color'
  | 'role'
  | 'true?'
  | 'event'
  | 'card'
  | 'city-card'
  | 'crisis'
  | 'city-cards'
  | 'order'
  | 'cubes';

export type Fields = Readonly<Record<string, FieldKind>>;

/** The kind of each field beside `type`, in the order in which an action lists them. */
export type FieldsOf<T extends AnyActionType> = {
  readonly [K in keyof ActionOf<T> as Exclude<K, 'type'>]: FieldKind;
};

/** Longer than any legal list, so that a rule, not the shape, refuses a miscount. */
export const LONGEST_LIST = 16;

export const CUBE_FIELDS: Fields = { city: 'city', color: 'color' };

export function isOptional(kind: FieldKind): boolean {
  return kind.endsWith('?');
}

export function isList(kind: FieldKind): boolean {
  return kind === 'city-cards' || kind === 'order' || kind === 'cubes';
}

export function namesCards(kind: FieldKind): boolean {
  return ['card', 'city-card', 'city-cards', 'event', 'crisis'].includes(kind);
}

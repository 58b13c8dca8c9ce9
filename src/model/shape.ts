// The shape of a field of the table, as data. Its blank value, copy, key, schemas and observation all follow.
import { recordOf } from './collections.js';
import { CITY_IDS, COLOR_IDS, type IdSet } from './id-sets.js';
import { cubesInBox, type AnyRuleset } from './ruleset.js';
import type { AnyCube } from './wide.js';

export type Shape = {
  readonly nullable?: boolean;
  /** It may be left out. */
  readonly optional?: true;
  /** It makes no difference to play, or follows from the other fields. */
  readonly unkeyed?: true;
} & (
  | { readonly kind: 'flag' | 'true' | 'seat' | 'variant' }
  | { readonly kind: 'count'; readonly least: number; readonly most: number }
  | { readonly kind: 'id'; readonly of: IdSet }
  /** The order of a `bag` makes no difference. */
  | { readonly kind: 'list' | 'bag'; readonly item: Shape; readonly least: number; readonly most: number }
  | { readonly kind: 'record'; readonly fields: Shapes }
  /** A `sparse` one has only some of its keys. They stand in the order of their set. */
  | { readonly kind: 'keyed'; readonly by: IdSet; readonly value: Shape; readonly sparse: boolean }
);

export type Shapes<T = Record<string, unknown>> = { readonly [K in keyof T]?: Shape };

export const FLAG: Shape = { kind: 'flag' };
export const SEAT: Shape = { kind: 'seat' };
export const TRUE_OR_ABSENT: Shape = { kind: 'true', optional: true };

export const countTo = (most: number, least = 0): Shape => ({ kind: 'count', least, most });
export const idOf = (of: IdSet): Shape => ({ kind: 'id', of });
export const listOf = (item: Shape, most: number, least = 0): Shape => ({ kind: 'list', item, least, most });
export const bagOf = (item: Shape, most: number): Shape => ({ kind: 'bag', item, least: 0, most });
export const fieldsLike = <T>(fields: Shapes<T>): Shape => ({ kind: 'record', fields });
export const byColor = (value: Shape): Shape => ({ kind: 'keyed', by: COLOR_IDS, value, sparse: false });
export const bySomeCities = (value: Shape): Shape => ({ kind: 'keyed', by: CITY_IDS, value, sparse: true });

export const orNull = (shape: Shape): Shape => ({ ...shape, nullable: true });
export const orAbsent = (shape: Shape): Shape => ({ ...shape, optional: true });
export const unkeyed = (shape: Shape): Shape => ({ ...shape, unkeyed: true });

export const CITY = idOf(CITY_IDS);
export const COLOR = idOf(COLOR_IDS);
export const CUBE = fieldsLike<AnyCube>({ city: CITY, color: COLOR });

/** The cubes of each color that lie in one place off the board. */
export function cubeCounts(ruleset: AnyRuleset): Shape {
  return byColor(countTo(Math.max(...ruleset.colors.map((color) => cubesInBox(ruleset, color)))));
}

/** Whether a shape has a value that means "nothing", so that a position may leave it out. */
export function hasBlank(shape: Shape): boolean {
  if (shape.nullable || shape.optional) return true;
  if (shape.kind === 'record') return Object.values(shape.fields).every((field) => hasBlank(field!));
  return 'least' in shape ? shape.least === 0 : shape.kind === 'flag' || shape.kind === 'keyed';
}

/** A copy of a value with its keys in order, and with null, false, 0 or an empty list for all that it leaves out. */
export function filled(shape: Shape, value: unknown, ruleset: AnyRuleset): unknown {
  if (value === null || (value === undefined && shape.nullable)) return null;
  if (value === undefined && shape.optional) return undefined;
  const parts = (value ?? {}) as Record<string, unknown>;
  switch (shape.kind) {
    case 'flag':
      return value ?? false;
    case 'count':
      return value ?? 0;
    case 'list':
    case 'bag':
      return ((value ?? []) as unknown[]).map((item) => filled(shape.item, item, ruleset));
    case 'record':
      return filledFields(shape.fields, parts, ruleset);
    case 'keyed': {
      const keys = shape.by.ids(ruleset).filter((key) => !shape.sparse || Object.hasOwn(parts, key));
      return recordOf(keys, (key) => filled(shape.value, parts[key], ruleset));
    }
    default:
      return value;
  }
}

/** The same for some fields of a record. With nothing given, they are as a game or a turn begins. */
export function filledFields<T>(fields: Shapes<NoInfer<T>> | Shapes, given: object, ruleset: AnyRuleset): T {
  const entries = Object.entries(fields as Shapes).map(([key, field]) => [
    key,
    filled(field!, Reflect.get(given, key), ruleset),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** The fields of a record, or of each record in a list. */
export function fieldsWithin(shape: Shape): Shapes {
  return shape.kind === 'record' ? shape.fields : 'item' in shape ? fieldsWithin(shape.item) : {};
}

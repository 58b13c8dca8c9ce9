// Numbers that only some cities have, such as a marker's.
import { recordOf } from '../../model/collections.js';
import type { AnyCity } from '../../model/wide.js';
import type { Rules } from '../game.js';

/** A copy of a record with one city's entry changed or, given nothing, taken out. Its keys stay in the ruleset's order. */
export function withEntry(
  { cities }: Rules,
  record: ByCity,
  city: AnyCity,
  value: number | undefined,
): ByCity {
  const changed = { ...record, [city]: value };
  return recordOf(citiesIn({ cities }, changed), (each) => changed[each]!);
}

type ByCity = { readonly [C in AnyCity]?: number };

/** The cities that have an entry, sorted by id. */
export function citiesIn(
  { cities }: Pick<Rules, 'cities'>,
  record: { readonly [C in AnyCity]?: number | undefined },
): AnyCity[] {
  return cities.filter((city) => record[city] !== undefined);
}

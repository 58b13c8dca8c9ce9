import { recordOf } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import { FULL } from '../model/state.js';
import type { AnyCity, AnyColor, AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import type { Field } from './table-fields.js';

/** A copy that shares nothing with the value but what is frozen. It may throw a TypeError if the value is damaged. */
export function copy(field: Field, value: unknown, rules: Rules): unknown {
  // The rules hold the checked, frozen variant, which every state of the game shares.
  if (field.kind === 'variant') return rules.variant;
  if (field.optional && (value === null || value === undefined)) return value;
  const parts = value as Record<string, unknown>;
  switch (field.kind) {
    case 'plain':
      return value;
    case 'by-color':
      return recordOf(rules.colors, (color) => parts[color]);
    case 'cubes':
      return recordOf(rules.cities, (city) =>
        rules.cubeRows.of(city, (color) => cubeCount(parts, city, color)),
      );
    case 'record': {
      const entries = Object.entries(field.fields).map(([key, part]) => [key, copy(part, parts[key], rules)]);
      return Object.fromEntries(entries.filter(([, part]) => part !== undefined));
    }
    case 'list':
    case 'bag':
      return [...(value as unknown[])].map((item) => copy(field.item, item, rules));
  }
}

/** Rows are shared between games, so a wrong count must never get into one. */
function cubeCount(cubes: AnyTable['cubes'], city: AnyCity, color: AnyColor): number {
  const count = cubes[city]?.[color];
  if (count !== undefined && Number.isInteger(count) && count >= 0 && count <= FULL) return count + 0;
  const problem = `expected 0 to ${FULL} cubes, but found ${quote(count)}`;
  throw new InvalidInputError('invalid-state', `cubes.${city}.${color}`, problem);
}

import { recordOf } from '../model/collections.js';
import { InvalidInputError } from '../model/errors.js';
import { quote } from '../model/quote.js';
import type { Shape, Shapes } from '../model/shape.js';
import { FULL } from '../model/state.js';
import type { AnyCity, AnyColor, AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';

/** A copy that shares nothing with the value but what is frozen. It may throw a TypeError if the value is damaged. */
export function copyFields<T>(fields: Shapes<T>, value: T, rules: Rules): T {
  const entries: [string, unknown][] = [];
  for (const key in fields) {
    const part =
      key === 'cubes' && fields === rules.shape
        ? copyCubes(value[key]!, rules)
        : copy(fields[key]!, value[key], rules);
    if (part !== undefined) entries.push([key, part]);
  }
  return Object.fromEntries(entries) as T;
}

function copy(shape: Shape, value: unknown, rules: Rules): unknown {
  // The rules hold the checked, frozen variant, which every state of the game shares.
  if (shape.kind === 'variant') return rules.variant;
  if ((shape.nullable && value === null) || (shape.optional && value === undefined)) return value;
  const parts = value as Record<string, unknown>;
  switch (shape.kind) {
    case 'keyed': {
      const keys = shape.by.ids(rules);
      return recordOf(shape.sparse ? keys.filter((key) => Object.hasOwn(parts, key)) : keys, (key) =>
        copy(shape.value, parts[key], rules),
      );
    }
    case 'record':
      return copyFields(shape.fields, parts, rules);
    case 'list':
    case 'bag':
      return [...(value as unknown[])].map((item) => copy(shape.item, item, rules));
    default:
      return value;
  }
}

function copyCubes(cubes: AnyTable['cubes'], rules: Rules): AnyTable['cubes'] {
  return recordOf(rules.cities, (city) => rules.cubeRows.of(city, (color) => cubeCount(cubes, city, color)));
}

/** Rows are shared between games, so a wrong count must never get into one. */
function cubeCount(cubes: AnyTable['cubes'], city: AnyCity, color: AnyColor): number {
  const count = cubes[city]?.[color];
  if (count !== undefined && Number.isInteger(count) && count >= 0 && count <= FULL) return count + 0;
  const problem = `expected 0 to ${FULL} cubes, but found ${quote(count)}`;
  throw new InvalidInputError('invalid-state', `cubes.${city}.${color}`, problem);
}

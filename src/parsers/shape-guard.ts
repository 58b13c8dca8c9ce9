// Tells quickly that parsed JSON has a shape. It says nothing of a misfit: the shape's schema names the fault.
import { isRecord } from '../model/guards.js';
import type { Shape, Shapes } from '../model/shape.js';
import { MOST_PLAYERS } from '../model/state.js';
import type { Rules } from '../rules/game.js';

export type Guard = (value: unknown) => boolean;

/** Whether a value is a record with these fields and no other. */
export function guardOfFields(fields: Shapes, rules: Rules): Guard {
  const guards = new Map(Object.entries(fields).map(([key, shape]) => [key, guardOf(shape!, rules)]));
  return recordGuard(guards, new Set([...guards.keys()].filter((key) => fields[key]!.optional)));
}

function guardOf(shape: Shape, rules: Rules): Guard {
  const guard = plainGuard(shape, rules);
  return shape.nullable ? (value) => value === null || guard(value) : guard;
}

function plainGuard(shape: Shape, rules: Rules): Guard {
  switch (shape.kind) {
    case 'flag':
      return (value) => typeof value === 'boolean';
    case 'true':
      return (value) => value === true;
    case 'seat':
      return countGuard(0, MOST_PLAYERS - 1);
    case 'count':
      return countGuard(shape.least, shape.most);
    case 'variant':
      // The rules were compiled from this very value.
      return () => rules.variant !== undefined;
    case 'id': {
      const ids = new Set<unknown>(shape.of.ids(rules.data));
      return (value) => ids.has(value);
    }
    case 'list':
    case 'bag': {
      const [item, { least, most }] = [guardOf(shape.item, rules), shape];
      return (value) =>
        Array.isArray(value) && value.length >= least && value.length <= most && value.every(item);
    }
    case 'record':
      return guardOfFields(shape.fields, rules);
    case 'keyed': {
      const [keys, guard] = [shape.by.ids(rules), guardOf(shape.value, rules)];
      return recordGuard(new Map(keys.map((key) => [key, guard])), new Set(shape.sparse ? keys : []));
    }
  }
}

/** -0 does not pass, so that the slower reading turns it into 0. */
function countGuard(least: number, most: number): Guard {
  return (value) =>
    Number.isInteger(value) &&
    (value as number) >= least &&
    (value as number) <= most &&
    !Object.is(value, -0);
}

function recordGuard(guards: ReadonlyMap<string, Guard>, optional: ReadonlySet<string>): Guard {
  return (value) => {
    if (!isRecord(value)) return false;
    let missing = guards.size - optional.size;
    for (const key in value) {
      if (!guards.get(key)?.(value[key])) return false;
      if (!optional.has(key)) missing--;
    }
    return missing === 0;
  };
}

// The schema of any shape of the table.
import * as v from 'valibot';
import { memo, recordOf } from '../model/collections.js';
import type { IdSet } from '../model/id-sets.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { hasBlank, orAbsent, type Shape, type Shapes } from '../model/shape.js';
import { MOST_PLAYERS } from '../model/state.js';
import type { Rules } from '../rules/game.js';
import { VARIANT_SCHEMA } from '../rulesets/variant-schema.js';
import {
  exactly,
  flag,
  keyed,
  list,
  noList,
  object,
  oneOf,
  sparse,
  whole,
  type Schema,
} from '../schema/schema.js';

export interface Reading {
  /** Lets every part be left out that has a blank, as a position may. */
  readonly partial?: boolean;
}

/** Rules with no cities stand for every custom board at once. */
const isAnyBoard = ({ cities }: AnyRuleset): boolean => cities.length === 0;

const idSchemas = memo((ruleset: AnyRuleset) =>
  memo(({ what, ids, fixed, hasCities }: IdSet): Schema<string> => {
    const expected = fixed ? what : `${what} of ${ruleset.name}`;
    return hasCities && isAnyBoard(ruleset) ? v.string(expected) : oneOf(ids(ruleset), expected);
  }),
);

/** The same object each time, so that a JSON Schema can refer to it by name. */
export function idSchema<T extends string = string>(set: IdSet, rules: Rules): Schema<T> {
  return idSchemas(rules.data)(set) as Schema<T>;
}

export const SEAT_SCHEMA = /* @__PURE__ */ whole(0, MOST_PLAYERS - 1);

export function schemaOf<T>(shape: Shape, rules: Rules, reading: Reading = {}): Schema<T> {
  const plain = plainSchema(shape, rules, reading);
  const schema = shape.nullable ? v.nullable(plain) : plain;
  return (shape.optional ? v.optional(schema) : schema) as Schema<T>;
}

/** The schema of each of some fields. */
export function entriesOf(fields: Shapes, rules: Rules, reading: Reading = {}): v.ObjectEntries {
  return recordOf(Object.keys(fields), (key) => {
    const shape = fields[key]!;
    return schemaOf(reading.partial && hasBlank(shape) ? orAbsent(shape) : shape, rules, reading);
  }) as v.ObjectEntries;
}

function plainSchema(shape: Shape, rules: Rules, reading: Reading): Schema<unknown> {
  switch (shape.kind) {
    case 'flag':
      return flag();
    case 'true':
      return v.literal(true, 'true');
    case 'seat':
      return SEAT_SCHEMA;
    case 'variant':
      return VARIANT_SCHEMA;
    case 'count':
      return shape.least === shape.most ? exactly(shape.most) : whole(shape.least, shape.most);
    case 'id':
      return idSchema(shape.of, rules);
    case 'list':
    case 'bag':
      return list(schemaOf(shape.item, rules, reading), shape.least, shape.most);
    case 'record': {
      const schema = object(entriesOf(shape.fields, rules, reading));
      return reading.partial ? noList(schema) : schema;
    }
    case 'keyed': {
      const value = schemaOf(shape.value, rules, reading);
      if (shape.by.hasCities && isAnyBoard(rules)) return v.record(v.string(), value);
      const keys = shape.by.ids(rules);
      return shape.sparse || reading.partial ? sparse(v.entriesFromList(keys, value)) : keyed(keys, value);
    }
  }
}

import { memo } from '../model/collections.js';
import type { Shapes } from '../model/shape.js';
import type { AnyState, AnyTable } from '../model/wide.js';
import type { InputErrorCode } from '../model/errors.js';
import type { Rules } from '../rules/game.js';
import { plainCopy } from '../schema/plain.js';
import { conform, object, type Schema } from '../schema/schema.js';
import { guardOfFields } from './shape-guard.js';
import { entriesOf } from './shape-schema.js';

/** A table or a state of one game: its schema, and the quick way to the same verdict. */
export interface SaveShape<T> {
  readonly schema: Schema<T>;
  /** Parsed JSON as that type, or an error for its first fault. The result may be the value itself. */
  read(value: unknown, code: InputErrorCode): T;
}

export const tableShape = memo((rules: Rules) => saveShape<AnyTable>(rules.shape, rules));

export const stateShape = memo((rules: Rules) =>
  saveShape<AnyState>({ ...rules.shape, secret: { kind: 'record', fields: rules.secretShape } }, rules),
);

function saveShape<T>(fields: Shapes, rules: Rules): SaveShape<T> {
  const schema = object(entriesOf(fields, rules)) as Schema<unknown> as Schema<T>;
  const fits = guardOfFields(fields, rules);
  return {
    schema,
    read: (value, code) => (fits(value) ? (value as T) : conform(schema, plainCopy(value, code), code)),
  };
}

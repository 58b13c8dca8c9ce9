import { memo } from '../model/collections.js';
import type { AnyState, AnyTable } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { object, type Schema } from '../schema/schema.js';
import { entriesOf } from './shape-schema.js';

export const tableSchema = memo(
  (rules: Rules) => object(entriesOf(rules.shape, rules)) as Schema<unknown> as Schema<AnyTable>,
);

export const stateSchema = memo((rules: Rules) => {
  const secret = object(entriesOf(rules.secretShape, rules));
  return object({ ...entriesOf(rules.shape, rules), secret }) as Schema<unknown> as Schema<AnyState>;
});

import * as v from 'valibot';
import { ACTION_FIELDS, CUBE_FIELDS, LONGEST_LIST, type FieldKind } from '../model/action-fields.js';
import type { Action } from '../model/action.js';
import { memo } from '../model/collections.js';
import { isRecord } from '../model/guards.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyAction } from '../model/wide.js';
import { RULESETS } from '../games/lookup.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { idSchemas, wantedRuleset } from './id-schemas.js';
import { conform, list, object, type Schema } from './schema.js';
import { readUntrusted } from './untrusted.js';

/**
 * Reads an action from a message or a file. Whether it is legal at some table is for {@link check} to say.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param ruleset - Refuses the types and ids of any other ruleset, and narrows the result's type.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseAction<R extends RulesetId = RulesetId>(json: unknown, ruleset?: R): Action<NoInfer<R>>;
export function parseAction(json: unknown, id?: RulesetId): AnyAction {
  const wanted = wantedRuleset(id);
  const value = readUntrusted(json, 'invalid-action');
  return conform(actionSchema(wanted ?? nearestRuleset(value)), value, 'invalid-action');
}

/** The ruleset in which the value is an action or, failing that, has the fewest faults. */
function nearestRuleset(value: unknown): AnyRuleset {
  const faults = (ruleset: AnyRuleset): number =>
    ruleset.actions.some((type) => isRecord(value) && type === value.type)
      ? (v.safeParse(actionSchema(ruleset), value).issues?.length ?? 0)
      : Infinity;
  return RULESETS.reduce((best, ruleset) => (faults(ruleset) < faults(best) ? ruleset : best));
}

export const actionSchema = memo((ruleset: AnyRuleset): Schema<AnyAction> => {
  const options = ruleset.actions.map((type) =>
    object({ type: v.literal(type), ...fieldSchemas(ACTION_FIELDS[type], ruleset) }),
  );
  const schema = v.variant('type', options, (issue) =>
    issue.path ? `a type of action of ${ruleset.name}` : 'an object',
  );
  // The compiler holds ACTION_FIELDS to the types of the actions, but cannot follow them through the mapping.
  return schema as Schema<unknown> as Schema<AnyAction>;
});

function fieldSchemas(kinds: Readonly<Record<string, FieldKind>>, ruleset: AnyRuleset): v.ObjectEntries {
  return Object.fromEntries(Object.entries(kinds).map(([key, kind]) => [key, fieldSchema(kind, ruleset)]));
}

function fieldSchema(kind: FieldKind, ruleset: AnyRuleset): Schema<unknown> {
  const ids = idSchemas(ruleset);
  switch (kind) {
    case 'city?':
      return v.optional(ids.city);
    case 'seat?':
      return v.optional(ids.seat);
    case 'card':
      return ids.handCard;
    case 'cities':
      return list(ids.city, 0, LONGEST_LIST);
    case 'cubes':
      return list(object(fieldSchemas(CUBE_FIELDS, ruleset)), 0, LONGEST_LIST);
    default:
      return ids[kind];
  }
}

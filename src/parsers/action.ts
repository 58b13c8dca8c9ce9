import * as v from 'valibot';
import { withoutNulls } from '../engine/action-shape.js';
import { rulesFrom } from '../engine/guard.js';
import { FIELD_KINDS, LONGEST_LIST, type FieldKind, type Fields } from '../model/action-fields.js';
import type { Action } from '../model/action.js';
import { memo } from '../model/collections.js';
import type { GameId } from '../model/games.js';
import { isRecord } from '../model/guards.js';
import type { AnyAction } from '../model/wide.js';
import type { Rules } from '../rules/game.js';
import { widestRules } from '../rulesets/widest.js';
import { conform, list, object, whole, type Schema } from '../schema/schema.js';
import { wantedGames } from './named-game.js';
import { idSchema, SEAT_SCHEMA } from './shape-schema.js';
import { readHandWritten } from './untrusted.js';

/**
 * Reads an action from a message or a file. Whether it is legal at some table is for {@link check} to say.
 * @param json - JSON text, its bytes, or a parsed value.
 * @param game - The game or games whose types and ids it may have, or a table. The default is any.
 * Wherever `custom` is allowed without its table, any text passes as a city.
 * @throws {@link InvalidInputError} with the path and the cause.
 */
export function parseAction<R extends GameId = GameId>(
  json: unknown,
  game?: R | readonly R[] | { readonly ruleset: R },
): Action<NoInfer<R>>;
export function parseAction(json: unknown, game?: unknown): AnyAction {
  const candidates = isRecord(game) ? [rulesFrom(game)] : wantedGames(game).map(widestRules);
  const value = withoutNulls(readHandWritten(json, 'invalid-action'));
  return conform(actionSchema(nearest(candidates, value)), value, 'invalid-action');
}

/** The rules under which the value is an action or, failing that, has the fewest faults. */
function nearest(candidates: readonly Rules[], value: unknown): Rules {
  const faults = (rules: Rules): number =>
    rules.actions.some((type) => isRecord(value) && type === value.type)
      ? (v.safeParse(actionSchema(rules), value).issues?.length ?? 0)
      : Infinity;
  return candidates.reduce((best, rules) => (faults(rules) < faults(best) ? rules : best));
}

export const actionSchema = memo((rules: Rules): Schema<AnyAction> => {
  const options = rules.actions.map((type) =>
    object({ type: v.literal(type), ...fieldSchemas(rules.actionRules[type].fields, rules) }),
  );
  const schema = v.variant('type', options, (issue) =>
    issue.path ? `a type of action of ${rules.name}` : 'an object',
  );
  // The compiler holds each rule's fields to the type of its action, but cannot follow them through the mapping.
  return schema as Schema<unknown> as Schema<AnyAction>;
});

function fieldSchemas(fields: Fields, rules: Rules): v.ObjectEntries {
  return Object.fromEntries(Object.entries(fields).map(([key, kind]) => [key, fieldSchema(kind, rules)]));
}

function fieldSchema(kind: FieldKind, rules: Rules): Schema<unknown> {
  const { expected, of, literals, seats, fields, optional, list: isList } = FIELD_KINDS[kind];
  const forms: Schema<unknown>[] = [
    ...(seats ? [SEAT_SCHEMA] : []),
    ...(of ? [idSchema(of, rules)] : []),
    ...(literals ? [literals[0] === true ? v.literal(true, 'true') : whole(1, literals.length)] : []),
    ...(fields ? [object(fieldSchemas(fields, rules))] : []),
  ];
  const item = forms.length > 1 ? v.union(forms, `a ${expected}, or ${of!.what}`) : forms[0]!;
  const schema = isList ? list(item, 0, LONGEST_LIST) : item;
  return optional ? v.optional(schema) : schema;
}

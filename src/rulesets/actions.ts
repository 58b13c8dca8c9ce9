import { CARDS } from '../cards/index.js';
import type { Fields } from '../model/action-fields.js';
import type { AnyActionType } from '../model/wide.js';
import type { AnyActionRule } from '../rules/action-rule.js';
import { SHARED_ACTIONS } from '../rules/actions/index.js';

const RULES: Record<AnyActionType, AnyActionRule> = Object.assign(
  {},
  SHARED_ACTIONS,
  ...Object.values(CARDS).map((card) => card.actions),
);

/** The fields that an action has in any game, for code that is given an action without its table. */
export function fieldsOf(type: AnyActionType): Fields {
  return RULES[type].fields;
}

export function isFieldOfAnyGame(key: string): boolean {
  return Object.values(RULES).some(({ fields }) => Object.hasOwn(fields, key));
}

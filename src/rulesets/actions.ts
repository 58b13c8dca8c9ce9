// What an action can be in any game, for code that is given one without its table.
import { CARDS } from '../cards/index.js';
import type { Fields } from '../model/action-fields.js';
import type { AnyActionType, AnyEvent } from '../model/wide.js';
import type { Amendments, AnyActionRule } from '../rules/action-rule.js';
import { SHARED_ACTIONS } from '../rules/actions/index.js';

const CARD_LIST = Object.values(CARDS);
const RULES: Record<AnyActionType, AnyActionRule> = Object.assign(
  {},
  SHARED_ACTIONS,
  ...CARD_LIST.map((card) => card.actions),
);

/** The fields that an action has, with every card's amendments. */
export function fieldsOf(type: AnyActionType): Fields {
  return CARD_LIST.reduce(
    (rule, { amends }) => (amends?.[type] as Amendments['all'])?.(rule) ?? rule,
    RULES[type],
  ).fields;
}

export function isActionOfAnyGame(type: unknown): type is AnyActionType {
  return typeof type === 'string' && Object.hasOwn(RULES, type);
}

export function isEventOfAnyGame(id: unknown): id is AnyEvent {
  return isActionOfAnyGame(id) && RULES[id].cost === 'card';
}

export function isFieldOfAnyGame(key: string): boolean {
  return (Object.keys(RULES) as AnyActionType[]).some((type) => Object.hasOwn(fieldsOf(type), key));
}

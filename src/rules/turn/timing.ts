// Which decision each action answers. Events have their own moments.
import type { DecisionKind } from '../../model/decision.js';
import type { Reason } from '../../model/refusal.js';
import type { AnyActionType, AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { who } from '../table.js';
import { anyAboveLimit, discarder, excessCards, leadingSeat } from './waiting.js';

/** Refuses an action, other than an event, that does not answer the decision at hand. */
export function needMoment(
  table: AnyTable,
  type: AnyActionType,
  kind: DecisionKind,
  ruleset: AnyRuleset,
): Reason | undefined {
  switch (type) {
    case 'discard':
      return kind === 'discard' ? undefined : (interruption(table, kind, ruleset) ?? notDue(table, ruleset));
    case 'arrange-forecast':
      return kind === 'forecast'
        ? undefined
        : { code: 'no-forecast-open', rule: 'event.forecast.order', params: {} };
    case 'resolve-crisis':
      return kind === 'choose-crisis'
        ? undefined
        : { code: 'no-crisis-choice', rule: 'crisis.order', params: {} };
    case 'continue':
      return kind === 'action' ? actionsRemain(table) : interruption(table, kind, ruleset);
    default:
      return kind === 'action' ? undefined : (interruption(table, kind, ruleset) ?? noActionsLeft(table));
  }
}

/** Refuses to go on while a player owes a choice. */
export function interruption(table: AnyTable, kind: DecisionKind, ruleset: AnyRuleset): Reason | undefined {
  switch (kind) {
    case 'discard': {
      const seat = discarder(table, ruleset);
      const rule = table.crisis === 'limited-options' ? 'crisis.limited-options' : 'hand.limit';
      return {
        code: 'must-discard',
        rule,
        params: { ...who(table, seat), count: excessCards(table, seat, ruleset) },
      };
    }
    case 'forecast':
      return {
        code: 'must-arrange-forecast',
        rule: 'event.forecast.order',
        params: who(table, leadingSeat(table)),
      };
    case 'choose-crisis':
      return { code: 'must-choose-crisis', rule: 'crisis.order', params: who(table, table.turn.player) };
    default:
      return undefined;
  }
}

function notDue(table: AnyTable, ruleset: AnyRuleset): Reason {
  const dueLater = anyAboveLimit(table, ruleset);
  return {
    code: 'no-discard-due',
    rule: dueLater ? 'hand.after-draw' : 'hand.no-voluntary-discard',
    params: {},
  };
}

function actionsRemain(table: AnyTable): Reason {
  const { player, actionsLeft } = table.turn;
  return {
    code: 'actions-remain',
    rule: 'turn.order',
    params: { ...who(table, player), count: actionsLeft },
  };
}

function noActionsLeft(table: AnyTable): Reason {
  return { code: 'no-actions-left', rule: 'turn.actions', params: who(table, table.turn.player) };
}

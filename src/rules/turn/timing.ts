// The timing and cost that most actions share. Spread one into an action's rule.
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyActionType, AnyEvent, AnyReason, AnyTable } from '../../model/wide.js';
import type { AnyActionRule, Timing, Waiting } from '../action-rule.js';
import { isBeforeDraw, who } from '../table.js';
import { needNothingOwed } from './waiting.js';

type Terms = Pick<AnyActionRule, 'timing' | 'cost'>;

/** While the current player has actions left. */
export const WITH_ACTIONS_LEFT: Timing = {
  at: ['action'],
  refusal: (game) =>
    needNothingOwed(game) ?? {
      code: 'no-actions-left',
      rule: 'turn.actions',
      params: who(game.table, game.table.turn.player),
    },
};

/** One of the turn's actions. */
export const TURN_ACTION: Terms = { timing: WITH_ACTIONS_LEFT, cost: 'action' };

/** The moments at which any event can be played. */
export const EVENT_MOMENTS: readonly Waiting[] = [
  'action',
  'draw',
  'discard',
  'epidemic',
  'crisis',
  'infect',
];

/** An event, which is played by its holder on anyone's turn. */
export const EVENT: Terms = {
  cost: 'card',
  timing: {
    at: EVENT_MOMENTS,
    refusal(game, waiting, type) {
      const params = { card: type as AnyEvent };
      if (waiting === 'intensify')
        return { code: 'event-inside-epidemic', rule: 'event.inside-epidemic', params };
      const owed = EVENT_MOMENTS.includes(waiting) ? undefined : needNothingOwed(game);
      return owed ?? { code: 'event-inside-infect-step', rule: 'event.inside-infect-step', params };
    },
  },
};

/** For what benefits the current player's actions, even with none left. */
export function needActionPhase(table: AnyTable, action: AnyActionType): AnyReason | undefined {
  return isBeforeDraw(table)
    ? undefined
    : { code: 'action-phase-over', rule: 'event.action-phase', params: { action } };
}

/** A role's power that costs no action, in its own player's action phase. */
export function freePower(rule: RuleId): Timing {
  return {
    at: ['action', 'draw'],
    refusal: (game, _waiting, action) =>
      needNothingOwed(game) ?? { code: 'action-phase-over', rule, params: { action } },
  };
}

/** What is no event, and can be done whenever any event can. */
export function likeAnEvent(rule: RuleId): Timing {
  return {
    at: EVENT_MOMENTS,
    refusal: (game, _waiting, action) =>
      needNothingOwed(game) ?? { code: 'inside-epidemic', rule, params: { action } },
  };
}

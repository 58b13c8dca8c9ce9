import { memo } from '../../model/collections.js';
import type { AnyAction, AnyActionType } from '../../model/wide.js';
import type { AnyActionRule } from '../../rules/action-rule.js';
import type { Game, Rules } from '../../rules/game.js';

/** What is done in a city, and so can be worth a journey. */
export const WORK: ReadonlySet<AnyActionType> = /* @__PURE__ */ new Set([
  'discover-cure',
  'treat',
  'share-knowledge',
  'build-station',
  'take-sample',
  'recover-card',
  'collect-card',
  'send-card',
  'characterize',
  'process',
  'test',
  'sequence',
  'quarantine',
  'build-factory',
  'collect-vaccine',
  'distribute-vaccine',
] as const);

const workRules = /* @__PURE__ */ memo((rules: Rules) => {
  const at = (moment: 'action' | 'draw'): AnyActionRule[] =>
    [...WORK].map((type) => rules.actionRules[type]).filter((rule) => rules.answers[moment].includes(rule));
  return { action: at('action'), draw: at('draw') };
});

/** Whether a game has work that can be done with no action left. */
export function hasFreeWork(rules: Rules): boolean {
  return workRules(rules).draw.length > 0;
}

/** The legal work of a game that is waiting for an action or its draw: far quicker than a filter of all its actions. */
export function listWork(game: Game): AnyAction[] {
  const actions: AnyAction[] = [];
  if (game.table.outcome) return actions;
  const { action, draw } = workRules(game.rules);
  for (const rule of game.table.turn.actionsLeft > 0 ? action : draw) rule.list(game, actions);
  return actions;
}

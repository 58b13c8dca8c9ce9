import type { AnyTable } from '../../model/wide.js';
import type { ActionRule } from '../../rules/play.js';
import { setActionsLeft } from '../../rules/turn/turn.js';

export const BORROWED_ACTIONS = 2;

export const borrowedTime: ActionRule<'borrowed-time'> = {
  check: (table) =>
    isBeforeDraw(table) ? undefined : { code: 'draw-has-passed', rule: 'event.borrowed-time', params: {} },
  perform(play) {
    const { player, actionsLeft } = play.table.turn;
    setActionsLeft(play, actionsLeft + BORROWED_ACTIONS);
    play.log?.push({ type: 'actions-gained', player, count: BORROWED_ACTIONS });
  },
  list(table, out) {
    if (isBeforeDraw(table)) out.push({ type: 'borrowed-time' });
  },
};

export function isBeforeDraw({ turn }: AnyTable): boolean {
  return turn.phase === 'action' || turn.phase === 'draw';
}

import { copyTurn } from '../../model/copy-fields.js';
import type { AnyRole } from '../../model/wide.js';
import type { EditableTable, Play, Rules } from '../game.js';
import { playerAt, powersOf } from '../table.js';

export function actionsPerTurn(rules: Rules, role: AnyRole): number {
  return rules.actionsPerTurn + (rules.powers[role].extraActions ?? 0);
}

export function freshTurn(
  rules: Rules,
  number: number,
  player: number,
  role: AnyRole,
): EditableTable['turn'] {
  const turn = copyTurn(rules.blankTurn, rules.turnFields);
  turn.number = number;
  turn.player = player;
  turn.actionsLeft = actionsPerTurn(rules, role);
  return turn;
}

export function beginNextTurn(play: Play): void {
  const { table, rules, log } = play;
  const player = (table.turn.player + 1) % table.players.length;
  table.turn = freshTurn(rules, table.turn.number + 1, player, playerAt(table, player).role);
  log?.push({ type: 'turn-began', number: table.turn.number, player, actions: table.turn.actionsLeft });
  openTurn(play);
}

/** Whatever the cards do as a turn begins. */
export function openTurn(play: Play): void {
  for (const hook of play.rules.hooks.onTurnStart) hook(play);
  powersOf(play).onTurnStart?.(play, play.table.turn.player);
}

export function setActionsLeft({ table: { turn } }: Play, actionsLeft: number): void {
  turn.actionsLeft = actionsLeft;
  turn.phase = actionsLeft > 0 ? 'action' : 'draw';
}

export function spendAction(play: Play): void {
  const { turn } = play.table;
  setActionsLeft(play, turn.actionsLeft - 1);
  play.log?.push({ type: 'action-spent', player: turn.player, left: turn.actionsLeft });
}

/** Gives the current player more actions, and so reopens a turn that rests before its draw. */
export function gainActions(play: Play, count: number): void {
  const { player, actionsLeft } = play.table.turn;
  setActionsLeft(play, actionsLeft + count);
  play.log?.push({ type: 'actions-gained', player, count });
}

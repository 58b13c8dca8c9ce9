import type { Transport } from '../../model/effect.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyReason, AnyRole, AnyTable } from '../../model/wide.js';
import type { Game, Play } from '../game.js';
import { currentPlayer, playerAt, playerIn, who } from '../table.js';

export function needRole(table: AnyTable, role: AnyRole, rule: RuleId): AnyReason | undefined {
  return currentPlayer(table).role === role ? undefined : { code: 'role-required', rule, params: { role } };
}

/** For a role's power that can be used once a turn. */
export function needUnusedPower(
  table: AnyTable,
  role: AnyRole,
  used: boolean | undefined,
  rule: RuleId,
): AnyReason | undefined {
  return needRole(table, role, rule) ?? (used ? { code: 'power-used', rule, params: { role } } : undefined);
}

/** What every move of any kind needs: it ends somewhere else, and no card holds the pawn. */
export function needDeparture(game: Game, seat: number, to: AnyCity, by: Transport): AnyReason | undefined {
  if (playerIn(game.table.players, seat).city !== to) return needFreePawn(game, seat, by);
  return { code: 'already-there', rule: 'move.elsewhere', params: { ...who(game.table, seat), city: to } };
}

export function needFreePawn(game: Game, seat: number, by: Transport): AnyReason | undefined {
  const { holdsPawn } = game.rules.hooks;
  for (let at = 0; at < holdsPawn.length; at++) {
    const reason = holdsPawn[at]!(game, seat, by);
    if (reason) return reason;
  }
  return undefined;
}

export function movePawn(play: Play, seat: number, to: AnyCity, by: Transport): void {
  const player = playerIn(play.table.players, seat);
  play.log?.push({ type: 'pawn-moved', player: seat, from: player.city, to, by });
  player.city = to;
  play.rules.powers[player.role].onArrival?.(play, seat);
  for (const hook of play.rules.hooks.afterMove) hook(play, seat, by);
}

export function notTogether(table: AnyTable, giver: number, taker: number, rule: RuleId): AnyReason {
  const roles = { giver: playerAt(table, giver).role, taker: playerAt(table, taker).role };
  return { code: 'not-together', rule, params: { ...roles, seats: [giver, taker] } };
}

export function needTeammate(table: AnyTable, seat: number, rule: RuleId): AnyReason | undefined {
  return seat === table.turn.player
    ? { code: 'teammate-required', rule, params: who(table, seat) }
    : undefined;
}

import type { Transport } from '../../model/effect.js';
import type { Reason } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyRole, AnyTable } from '../../model/wide.js';
import { clearCuredCubes } from './cubes.js';
import type { Play } from '../play.js';
import { currentPlayer, playerAt, who } from '../table.js';

export function needRole(table: AnyTable, role: AnyRole, rule: RuleId): Reason | undefined {
  return currentPlayer(table).role === role ? undefined : { code: 'role-required', rule, params: { role } };
}

/** No move of any kind ends where it began. */
export function needElsewhere(table: AnyTable, seat: number, to: AnyCity): Reason | undefined {
  if (playerAt(table, seat).city !== to) return undefined;
  return { code: 'already-there', rule: 'move.elsewhere', params: { ...who(table, seat), city: to } };
}

export function movePawn(play: Play, seat: number, to: AnyCity, by: Transport): void {
  const player = playerAt(play.table, seat);
  play.log?.push({ type: 'pawn-moved', player: seat, from: player.city, to, by });
  player.city = to;
  if (player.role === 'medic') clearCuredCubes(play, to);
}

// Players and their roles.
import { recordOf } from '../model/collections.js';
import type { RuleId } from '../model/rule-ids.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { fieldsWithin, filledFields, type Shapes } from '../model/shape.js';
import type { AnyPlayer, AnyReason, AnyRole } from '../model/wide.js';
import type { Declared } from './card.js';
import type { EditableTable, Game, Play, Rules } from './game.js';
import { playerAt, seatOfRole, who } from './table.js';

/** A player with whatever fields the game's cards and the role give, blank where `given` leaves them out. */
export function seatedPlayer(
  rules: Rules,
  given: Pick<AnyPlayer, 'role'> & Partial<Record<keyof AnyPlayer, unknown>>,
): EditableTable['players'][number] {
  const { role, city = rules.start } = given;
  const fields = { ...playerShape(rules), ...declaredIn(rules, rules.powers[role].state) };
  return filledFields(fields, { ...given, city }, rules);
}

export function playerShape({ shape }: Rules): Shapes<AnyPlayer> {
  return fieldsWithin(shape.players!);
}

export function declaredIn<T>(ruleset: AnyRuleset, state: Declared<T> | undefined): Shapes<T> {
  return typeof state === 'function' ? state(ruleset) : (state ?? {});
}

/** The roles that a player can change to. */
export function freeRoles(game: Game): AnyRole[] {
  return game.rules.roles.filter((role) => !needFreeRole(game, role, 'game.team'));
}

export function needFreeRole({ table, rules }: Game, role: AnyRole, rule: RuleId): AnyReason | undefined {
  const seat = seatOfRole(table, role);
  if (seat >= 0) return { code: 'role-taken', rule, params: who(table, seat) };
  const isOut = rules.hooks.rolesOut.some((out) => out(table).includes(role));
  return isOut ? { code: 'role-out-of-game', rule, params: { role } } : undefined;
}

/** The pawn stays, and a power that was used stays used. */
export function changeRole(play: Play, seat: number, role: AnyRole): void {
  const { table, rules, log } = play;
  const player = playerAt(table, seat);
  const left = rules.powers[player.role];
  log?.push({ type: 'role-changed', player: seat, from: player.role, to: role });
  left.onGivenUp?.(play, seat);
  const dropped = recordOf(Object.keys(declaredIn(rules, left.state)), () => undefined);
  table.players[seat] = seatedPlayer(rules, { ...player, ...dropped, role });
  rules.powers[role].onAssumed?.(play, seat);
}

/** The roles whose once-a-turn power this turn has used. */
export function usedPowers({ table, rules }: Game): AnyRole[] {
  return rules.roles.filter((role) => rules.powers[role].isUsed?.(table.turn));
}

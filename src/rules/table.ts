// Facts that many rules read off the table.
import { InvalidInputError } from '../model/errors.js';
import type { Who } from '../model/refusal.js';
import type { AnyCity, AnyColor, AnyHouseRule, AnyRole, AnyTable } from '../model/wide.js';
import type { Powers } from './card.js';
import type { Game, Rules } from './game.js';
import type { Disease } from './hooks.js';

export function playerAt<P>(table: { readonly players: readonly P[] }, seat: number): P {
  return playerIn(table.players, seat);
}

/** The same for the hottest code: V8 reads `players` slowly in a function that sees every kind of table. */
export function playerIn<P>(players: readonly P[], seat: number): P {
  return players[seat] ?? noSuchSeat(seat);
}

function noSuchSeat(seat: number): never {
  throw new InvalidInputError('invalid-state', 'players', `there is no seat ${seat}`);
}

export function currentPlayer<P>(table: Pick<AnyTable, 'turn'> & { readonly players: readonly P[] }): P {
  return playerIn(table.players, table.turn.player);
}

export function who(table: AnyTable, seat: number): Who {
  return { player: seat, role: playerAt(table, seat).role };
}

export function powersOf({ table, rules }: Game, seat: number = table.turn.player): Powers {
  return rules.powers[playerAt(table, seat).role];
}

/** The rules of a disease that has its own. */
export function ownRulesOf(rules: Rules, color: AnyColor): Disease | undefined {
  const diseases = rules.hooks.disease;
  for (let at = 0; at < diseases.length; at++) if (diseases[at]!.color === color) return diseases[at];
  return undefined;
}

export function cubesAt(table: Pick<AnyTable, 'cubes'>, city: AnyCity, color: AnyColor): number {
  return table.cubes[city]?.[color] ?? 0;
}

export function supplyOf(table: Pick<AnyTable, 'supply'>, color: AnyColor): number {
  return table.supply[color] ?? 0;
}

/** The cubes that are neither in the supply nor in a city: those that cards hold, and those that have left the game. */
export function cubesElsewhere({ table, rules }: Game, color: AnyColor): number {
  return rules.hooks.cubesHeld.reduce((count, held) => count + held(table, color), cubesLost(table, color));
}

/** The cubes that have left the game. */
export function cubesLost(table: AnyTable, color: AnyColor): number {
  return table.removed.cubes[color] ?? 0;
}

export function isOnBoard({ table, rules }: Game, color: AnyColor): boolean {
  return rules.cities.some((city) => cubesAt(table, city, color) > 0);
}

/** True of an eradicated disease too. */
export function isCured(table: Pick<AnyTable, 'diseases'>, color: AnyColor): boolean {
  return table.diseases[color] !== 'active';
}

export function isEradicated(table: AnyTable, color: AnyColor): boolean {
  return table.diseases[color] === 'eradicated';
}

export function hasHouseRule(table: AnyTable, rule: AnyHouseRule): boolean {
  return table.settings.houseRules.includes(rule);
}

/** Whether the turn is in its action phase, which runs until the draw. */
export function isBeforeDraw({ turn }: Pick<AnyTable, 'turn'>): boolean {
  return turn.phase === 'action' || turn.phase === 'draw';
}

/** The space of the rate marker, from 0. */
export function rateSpace(table: Pick<AnyTable, 'epidemics' | 'removed'>, rules: Rules): number {
  const space = rules.hooks.extraRateSteps.reduce((steps, extra) => steps + extra(table), table.epidemics);
  return Math.min(space, rules.infectionRates.length - 1);
}

/** The rate under the marker. Past the end of the track, the last one holds. */
export function markedRate(table: Pick<AnyTable, 'epidemics' | 'removed'>, rules: Rules): number {
  return rules.infectionRates[rateSpace(table, rules)]!;
}

/** The seat that has a role, or -1. */
export function seatOfRole(table: AnyTable, role: AnyRole): number {
  return table.players.findIndex((player) => player.role === role);
}

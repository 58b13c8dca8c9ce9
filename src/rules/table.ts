// Facts that many rules read off the table.
import { InvalidInputError } from '../model/errors.js';
import type { Who } from '../model/refusal.js';
import type { AnyCity, AnyColor, AnyHouseRule, AnyRole, AnyTable } from '../model/wide.js';
import type { AnyRuleset } from '../model/ruleset.js';

const LIMITED_OPTIONS_HAND_LIMIT = 5;

export function playerAt<P>(table: { readonly players: readonly P[] }, seat: number): P {
  const player = table.players[seat];
  if (player) return player;
  throw new InvalidInputError('invalid-state', 'players', `there is no seat ${seat}`);
}

export function currentPlayer<P>(table: Pick<AnyTable, 'turn'> & { readonly players: readonly P[] }): P {
  return playerAt(table, table.turn.player);
}

export function who(table: AnyTable, seat: number): Who {
  return { player: seat, role: playerAt(table, seat).role };
}

export function actionsPerTurn(role: AnyRole): number {
  return role === 'generalist' ? 5 : 4;
}

/** The same as `record[color]`. V8 reads a key that is named in the code several times faster. */
export function ofColor<T>(record: { readonly [C in AnyColor]?: T }, color: AnyColor): T | undefined {
  if (color === 'blue') return record.blue;
  if (color === 'yellow') return record.yellow;
  if (color === 'black') return record.black;
  return color === 'red' ? record.red : record[color];
}

export function cubesAt(table: Pick<AnyTable, 'cubes'>, city: AnyCity, color: AnyColor): number {
  const row = table.cubes[city];
  return (row && ofColor(row, color)) ?? 0;
}

export function supplyOf(table: AnyTable, color: AnyColor): number {
  return ofColor(table.supply, color) ?? 0;
}

/** The cubes that have left the game. */
export function cubesLost(table: AnyTable, color: AnyColor): number {
  return table.removed.cubes[color] ?? 0;
}

export function cubesOnBoard(table: AnyTable, color: AnyColor, ruleset: AnyRuleset): number {
  return ruleset.cubesPerColor - supplyOf(table, color) - cubesLost(table, color);
}

/** True of an eradicated disease too. */
export function isCured(table: AnyTable, color: AnyColor): boolean {
  return ofColor(table.diseases, color) !== 'active';
}

export function hasHouseRule(table: AnyTable, rule: AnyHouseRule): boolean {
  return table.settings.houseRules.includes(rule);
}

export function infectionRate(table: Pick<AnyTable, 'epidemics'>, ruleset: AnyRuleset): number {
  return ruleset.infectionRates[table.epidemics] ?? Math.max(...ruleset.infectionRates);
}

export function handLimit(table: Pick<AnyTable, 'crisis'>, ruleset: AnyRuleset): number {
  return table.crisis === 'limited-options' ? LIMITED_OPTIONS_HAND_LIMIT : ruleset.handLimit;
}

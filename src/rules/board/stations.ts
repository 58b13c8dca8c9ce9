import { remove } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import type { Game, Play } from '../game.js';

export function needStation(table: AnyTable, city: AnyCity, rule: RuleId): AnyReason | undefined {
  return table.stations.includes(city) ? undefined : { code: 'no-station', rule, params: { city } };
}

export function needNoStation(table: AnyTable, city: AnyCity, rule: RuleId): AnyReason | undefined {
  return table.stations.includes(city) ? { code: 'station-exists', rule, params: { city } } : undefined;
}

export function unbuiltStations({ table, rules }: Game): number {
  return rules.maxStations - table.stations.length;
}

/** A station is named to be moved when all are out, and only then. */
export function needStationSource(
  game: Game,
  from: AnyCity | undefined,
  rule: RuleId,
): AnyReason | undefined {
  const count = unbuiltStations(game);
  if (count > 0) return from && { code: 'stations-remain', rule, params: { count } };
  if (from) return needStation(game.table, from, rule);
  return { code: 'must-move-station', rule, params: { count: game.rules.maxStations } };
}

export function placeStation({ table, log }: Play, city: AnyCity, from: AnyCity | undefined): void {
  if (from) remove(table.stations, from);
  table.stations.push(city);
  log?.push({ type: 'station-built', city, from: from ?? null });
}

import type { Reason } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyTable } from '../../model/wide.js';
import type { AnyRuleset } from '../../model/ruleset.js';
import { plus, without } from '../lists.js';
import type { Play } from '../play.js';

export function needStation(table: AnyTable, city: AnyCity, rule: RuleId): Reason | undefined {
  return table.stations.includes(city) ? undefined : { code: 'no-station', rule, params: { city } };
}

export function needNoStation(table: AnyTable, city: AnyCity, rule: RuleId): Reason | undefined {
  return table.stations.includes(city) ? { code: 'station-exists', rule, params: { city } } : undefined;
}

export function unbuiltStations(table: AnyTable, ruleset: AnyRuleset): number {
  return ruleset.maxStations - table.stations.length;
}

/** A station is named to be moved when all are out, and only then. */
export function needStationSource(
  table: AnyTable,
  from: AnyCity | undefined,
  ruleset: AnyRuleset,
  rule: RuleId,
): Reason | undefined {
  const count = unbuiltStations(table, ruleset);
  if (count > 0) return from && { code: 'stations-remain', rule, params: { count } };
  if (from) return needStation(table, from, rule);
  return { code: 'must-move-station', rule, params: { count: ruleset.maxStations } };
}

export function placeStation({ table, log }: Play, city: AnyCity, from: AnyCity | undefined): void {
  if (from) table.stations = without(table.stations, from);
  table.stations = plus(table.stations, city);
  log?.push({ type: 'station-built', city, from: from ?? null });
}

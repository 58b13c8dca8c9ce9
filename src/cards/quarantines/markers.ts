// Placing and turning quarantine markers.
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import { citiesIn, withEntry } from '../../rules/board/by-city.js';
import type { Game, Play } from '../../rules/game.js';

export const FRESH = 2;

function spareMarkers({ markers, quarantines }: AnyTable): number {
  return markers! - Object.keys(quarantines!).length;
}

/** The city has no marker. One is named to be moved when all are out, and only then. */
export function needMarker(
  table: AnyTable,
  city: AnyCity,
  from: AnyCity | undefined,
  rule: RuleId,
): AnyReason | undefined {
  const count = spareMarkers(table);
  if (table.quarantines![city]) return { code: 'marker-exists', rule, params: { city } };
  if (count > 0) return from && { code: 'markers-remain', rule, params: { count } };
  if (!from) return { code: 'must-move-marker', rule, params: { count: table.markers! } };
  return table.quarantines![from] ? undefined : { code: 'no-marker', rule, params: { city: from } };
}

/** Each `from` that `needMarker` accepts, as a part of an action. */
export function markerSources({ table, rules }: Game): { from?: AnyCity }[] {
  return spareMarkers(table) > 0 ? [{}] : citiesIn(rules, table.quarantines!).map((from) => ({ from }));
}

/** Each `city` and `from` that it accepts. */
export function markerPlacings(game: Game): { city: AnyCity; from?: AnyCity }[] {
  const sources = markerSources(game);
  return game.rules.cities.flatMap((city) =>
    game.table.quarantines![city] ? [] : sources.map((source) => ({ city, ...source })),
  );
}

export function placeMarker({ table, rules, log }: Play, city: AnyCity, from: AnyCity | undefined): void {
  if (from) table.quarantines = withEntry(rules, table.quarantines!, from, undefined);
  table.quarantines = withEntry(rules, table.quarantines!, city, FRESH);
  log?.push({ type: 'marker-placed', city, from: from ?? null });
}

export function turnMarker({ table, rules, log }: Play, city: AnyCity, shows: number, rule: RuleId): void {
  table.quarantines = withEntry(rules, table.quarantines!, city, shows || undefined);
  log?.push({ type: 'marker-turned', city, shows, rule });
}

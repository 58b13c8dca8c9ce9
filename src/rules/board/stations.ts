import { distinct, remove } from '../../model/collections.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { AnyCity, AnyReason, AnyTable } from '../../model/wide.js';
import type { Mark } from '../actor.js';
import type { Game, Play } from '../game.js';

export function needStation(table: AnyTable, city: AnyCity, rule: RuleId): AnyReason | undefined {
  return table.stations.includes(city) ? undefined : { code: 'no-station', rule, params: { city } };
}

export function needNoStation(table: AnyTable, city: AnyCity, rule: RuleId): AnyReason | undefined {
  return table.stations.includes(city) ? { code: 'station-exists', rule, params: { city } } : undefined;
}

export function unbuiltStations({ table, rules }: Game): number {
  return rules.hooks.formerStations.reduce(
    (left, gone) => left - gone(table).length,
    rules.maxStations - table.stations.length,
  );
}

/** The cities that serve as stations for travel. */
export function hubs({ table, rules }: Game): readonly AnyCity[] {
  const former = rules.hooks.formerStations[0];
  return former ? distinct([...table.stations, ...former(table)]) : table.stations;
}

export function needHub(game: Game, city: AnyCity, rule: RuleId): AnyReason | undefined {
  return hubs(game).includes(city) ? undefined : needStation(game.table, city, rule);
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
  return { code: 'must-move-station', rule, params: { count: game.table.stations.length } };
}

export function placeStation(
  play: Play,
  city: AnyCity,
  from: AnyCity | undefined,
  builder: number,
  mark: Mark,
): void {
  const { table, rules, log } = play;
  if (from) remove(table.stations, from);
  table.stations.push(city);
  log?.push({ type: 'station-built', city, from: from ?? null });
  for (const hook of rules.hooks.afterBuild) hook(play, builder, mark);
}

import { rulesForPlay } from '../engine/guard.js';
import type { Table } from '../model/state.js';
import type { RulesetId } from '../model/vocabulary.js';
import type { AnyTable, AnyThreatCard } from '../model/wide.js';
import { cubesAt } from '../rules/table.js';

/**
 * A key for transposition tables. It ignores `tick`, the turn's number, any secret, and the order of hands,
 * discards, stations and the like; tables that differ in anything else get different keys. Its text may change
 * between releases, so do not store it.
 */
export function stateKey(table: Table<RulesetId>): string {
  const { cities, colors } = rulesForPlay(table);
  const { settings, turn, removed, outcome, forecast } = table;
  let cubes = '';
  for (const city of cities) for (const color of colors) cubes += cubesAt(table, city, color);
  return [
    [table.ruleset, table.revision, settings.difficulty, settings.epidemics],
    sorted([...settings.events, ...settings.crises, ...settings.houseRules]),
    table.players.map(({ role, city, hand, stored }) => `${role}:${city}:${stored ?? ''}:${sorted(hand)}`),
    [turn.player, turn.actionsLeft, turn.phase, turn.infectSteps, turn.infected, turn.flown],
    pendingCards(table),
    sorted(turn.brokeOut.map(({ city, color }) => `${city}:${color}`)),
    // The supply follows from the cubes that are out.
    cubes,
    colors.map((color) => `${table.diseases[color]}:${removed.cubes[color]}`),
    sorted(table.stations),
    [table.outbreaks, table.epidemics, table.crisis, table.quietNight],
    sorted(table.playerDiscard),
    sorted(table.infectionDiscard),
    table.playerPiles.map(({ size, epidemics, crises }) => `${size}:${epidemics}:${crises}`),
    table.infectionLayers.map((layer) => layer.join('+')),
    // The removed infection cards follow from the discard and the layers.
    sorted([...removed.playerCards, ...removed.crises]),
    forecast && [forecast.player, forecast.cards],
    outcome && (outcome.result === 'won' ? 'won' : [outcome.reason, outcome.color]),
  ].join('|');
}

/** The cards that are drawn but not begun. While the players have yet to choose, their order means nothing. */
export function pendingCards({ turn }: AnyTable): readonly AnyThreatCard[] {
  return turn.phase === 'choose-crisis' ? sorted(turn.pending) : turn.pending;
}

function sorted<T extends string>(ids: readonly T[]): T[] {
  return [...ids].sort();
}

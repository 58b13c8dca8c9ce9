import * as v from 'valibot';
import { memo } from '../model/collections.js';
import { FORMAT, LEAST_PLAYERS, MOST_PLAYERS, REVISION, type LossReason } from '../model/state.js';
import type { AnyState, AnyTable } from '../model/wide.js';
import { FORECAST_CARDS } from '../cards/events/forecast.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { idSchemas } from './id-schemas.js';
import { HIGHEST_COUNT, MOST_CARDS, MOST_THREATS } from './limits.js';
import { partSchemas } from '../game/position.js';
import { exactly, flag, keyed, list, object, oneOf, whole, type Schema } from './schema.js';

const LOSS_REASONS: readonly LossReason[] = ['outbreaks', 'cubes', 'player-deck', 'infection-rate'];
const RNG_WORDS = 4;

export const tableSchema = memo((ruleset: AnyRuleset): Schema<AnyTable> => object(tableEntries(ruleset)));

export const stateSchema = memo((ruleset: AnyRuleset): Schema<AnyState> => {
  const secret = object({
    rng: list(whole(-(2 ** 31), 2 ** 31 - 1), RNG_WORDS, RNG_WORDS),
    playerDeck: list(idSchemas(ruleset).playerCard, 0, MOST_CARDS),
    infectionDeck: partSchemas(ruleset).cities,
  });
  return object({ ...tableEntries(ruleset), secret });
});

function tableEntries(ruleset: AnyRuleset): { [K in keyof AnyTable]: Schema<AnyTable[K]> } {
  const ids = idSchemas(ruleset);
  const { cities, handCards, ...parts } = partSchemas(ruleset);
  const epidemics = whole(0, MOST_THREATS);
  const supply = keyed(ruleset.colors, parts.supplyCount);
  const player = object({ role: ids.role, city: ids.city, hand: handCards, stored: v.nullable(ids.event) });
  return {
    format: exactly(FORMAT),
    ruleset: ids.ruleset,
    revision: exactly(REVISION),
    settings: object({
      difficulty: v.nullable(ids.difficulty),
      epidemics,
      events: ids.events,
      crises: ids.crises,
      houseRules: ids.houseRules,
    }),
    tick: whole(0, HIGHEST_COUNT),
    players: list(player, LEAST_PLAYERS, MOST_PLAYERS),
    turn: object({ number: whole(1, HIGHEST_COUNT), ...parts.turn }),
    cubes: keyed(ruleset.cities, parts.cubeRow),
    supply,
    diseases: keyed(ruleset.colors, ids.status),
    stations: cities,
    outbreaks: parts.outbreaks,
    epidemics,
    playerDiscard: handCards,
    infectionDiscard: cities,
    playerPiles: parts.playerPiles,
    infectionLayers: parts.infectionLayers,
    crisis: v.nullable(ids.crisis),
    outcome: v.nullable(outcomeSchema(ruleset)),
    quietNight: flag(),
    forecast: v.nullable(object({ player: ids.seat, cards: list(ids.city, 1, FORECAST_CARDS) })),
    removed: object({ playerCards: handCards, infectionCards: cities, crises: ids.crises, cubes: supply }),
  };
}

function outcomeSchema(ruleset: AnyRuleset): Schema<NonNullable<AnyTable['outcome']>> {
  const won = object({ result: v.literal('won') });
  const lost = object({
    result: v.literal('lost'),
    reason: oneOf(LOSS_REASONS, 'a reason for a loss'),
    color: v.optional(idSchemas(ruleset).color),
  });
  return v.variant('result', [won, lost], (issue) =>
    issue.path ? '"won" or "lost"' : 'null, or an object with a result',
  );
}

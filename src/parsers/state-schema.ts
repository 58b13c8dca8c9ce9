import * as v from 'valibot';
import { memo } from '../model/collections.js';
import { FORMAT, REVISION, type LossReason } from '../model/state.js';
import type { AnyPlayer, AnyState, AnyTable } from '../model/wide.js';
import { FORECAST_CARDS } from '../cards/events/forecast.js';
import type { Rules } from '../rules/game.js';
import { idSchemas } from './id-schemas.js';
import { HIGHEST_COUNT, MOST_CARDS, MOST_THREATS } from '../schema/limits.js';
import { partSchemas } from './part-schemas.js';
import { exactly, flag, list, object, oneOf, whole, type Schema } from '../schema/schema.js';

const LOSS_REASONS: readonly LossReason[] = ['outbreaks', 'cubes', 'player-deck', 'infection-rate'];
const RNG_WORDS = 4;

export const tableSchema = memo((rules: Rules): Schema<AnyTable> => object(tableEntries(rules)));

export const stateSchema = memo((rules: Rules): Schema<AnyState> => {
  const secret = object({
    rng: list(whole(-(2 ** 31), 2 ** 31 - 1), RNG_WORDS, RNG_WORDS),
    playerDeck: list(idSchemas(rules).playerCard, 0, MOST_CARDS),
    infectionDeck: partSchemas(rules).infectionCards,
  });
  return object({ ...tableEntries(rules), secret });
});

function tableEntries(rules: Rules): { [K in keyof Required<AnyTable>]: Schema<AnyTable[K]> } {
  const ids = idSchemas(rules);
  const { cities, infectionCards, handCards, ...parts } = partSchemas(rules);
  const epidemics = whole(0, MOST_THREATS);
  const supply = ids.everyColor(parts.supplyCount);
  const player = object({
    role: ids.role,
    city: ids.city,
    hand: handCards,
    stored: v.nullable(ids.event),
    ...(rules.roles.includes('field-operative') && { samples: v.optional(supply) }),
  }) as Schema<AnyPlayer>;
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
      ...((rules.challenges.length > 0 && { challenges: ids.challenges }) as {
        challenges: typeof ids.challenges;
      }),
      variant: ids.variant,
    }),
    tick: whole(0, HIGHEST_COUNT),
    players: ids.perSeat(player),
    turn: object({ number: whole(1, HIGHEST_COUNT), ...parts.turn }),
    cubes: ids.everyCity(parts.cubeRow),
    supply,
    diseases: ids.everyColor(ids.status),
    stations: cities,
    outbreaks: parts.outbreaks,
    epidemics,
    playerDiscard: handCards,
    infectionDiscard: infectionCards,
    playerPiles: parts.playerPiles,
    infectionLayers: parts.infectionLayers,
    crisis: v.nullable(ids.crisis),
    outcome: v.nullable(outcomeSchema(rules)),
    quietNight: flag(),
    forecast: v.nullable(object({ player: ids.seat, cards: list(ids.infectionCard, 1, FORECAST_CARDS) })),
    removed: object({ playerCards: handCards, infectionCards: cities, crises: ids.crises, cubes: supply }),
    ...parts.cardTable,
  };
}

function outcomeSchema(rules: Rules): Schema<NonNullable<AnyTable['outcome']>> {
  const won = object({ result: v.literal('won') });
  const lost = object({
    result: v.literal('lost'),
    reason: oneOf(LOSS_REASONS, 'a reason for a loss'),
    color: v.optional(idSchemas(rules).color),
  });
  return v.variant('result', [won, lost], (issue) =>
    issue.path ? '"won" or "lost"' : 'null, or an object with a result',
  );
}

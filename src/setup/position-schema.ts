import * as v from 'valibot';
import { LATEST_START, MOST_CARDS, MOST_THREATS } from '../schema/limits.js';
import { flag, list, object, sparse, whole, type Schema } from '../schema/schema.js';
import { idSchemas } from '../parsers/id-schemas.js';
import { rulesetKey } from '../parsers/setting-schemas.js';
import { partSchemas } from '../parsers/part-schemas.js';
import { memo } from '../model/collections.js';
import type { Rules } from '../rules/game.js';
import type { AnyPosition } from './position.js';

export const positionSchema = memo((rules: Rules): Schema<AnyPosition> => {
  const ids = idSchemas(rules);
  const { cities, infectionCards, handCards, ...parts } = partSchemas(rules);
  const player = object({
    role: ids.role,
    city: v.optional(ids.city),
    hand: v.optional(handCards),
    stored: v.nullish(ids.event),
    ...(rules.roles.includes('field-operative') && {
      samples: v.optional(ids.someColors(parts.supplyCount)),
    }),
  });
  const optional = v.partial(
    object({
      difficulty: ids.difficulty,
      challenges: ids.challenges,
      houseRules: ids.houseRules,
      events: ids.events,
      crises: ids.crises,
      seed: ids.seed,
      turn: sparse({ number: whole(1, LATEST_START), ...parts.turn }),
      cubes: ids.someCities(parts.someCubes),
      diseases: ids.someColors(ids.status),
      stations: cities,
      outbreaks: parts.outbreaks,
      epidemics: whole(0, MOST_THREATS),
      crisis: v.nullable(ids.crisis),
      playerDiscard: handCards,
      infectionDiscard: infectionCards,
      removed: sparse({
        playerCards: handCards,
        infectionCards: cities,
        crises: ids.crises,
        cubes: ids.someColors(parts.supplyCount),
      }),
      quietNight: flag(),
      ...parts.cardTable,
      nextPlayerCards: list(ids.playerCard, 0, MOST_CARDS),
      playerDeckSize: whole(0, MOST_CARDS),
      nextInfections: infectionCards,
      bottomInfections: infectionCards,
      playerPiles: parts.playerPiles,
      infectionLayers: parts.infectionLayers,
    }),
  );
  return object({
    ruleset: rulesetKey(rules),
    variant: ids.variant,
    players: ids.perSeat(player as Schema<unknown>),
    ...optional.entries,
  }) as Schema<AnyPosition>;
});

import { MOST_CARDS, MOST_THREATS } from '../input/limits.js';
import { flag, list, object, whole } from '../input/schema.js';
import { memo } from '../model/collections.js';
import { FULL } from '../model/state.js';
import type { Rules } from '../rules/game.js';
import { idSchemas } from './id-schemas.js';

/** The schemas of the parts that a position shares with a table. `turn` holds every entry but `number`. */
export const partSchemas = memo((rules: Rules) => {
  const ids = idSchemas(rules);
  return {
    cities: list(ids.city, 0, MOST_CARDS),
    infectionCards: list(ids.infectionCard, 0, MOST_CARDS),
    handCards: list(ids.handCard, 0, MOST_CARDS),
    cubeRow: ids.everyColor(whole(0, FULL)),
    someCubes: ids.someColors(whole(0, FULL)),
    supplyCount: whole(0, rules.cubesPerColor),
    outbreaks: whole(0, rules.losingOutbreak),
    turn: {
      player: ids.seat,
      actionsLeft: whole(0, MOST_CARDS),
      phase: ids.phase,
      pending: list(ids.threat, 0, 2),
      infectSteps: whole(1, 3),
      infected: whole(0, MOST_CARDS),
      flown: flag(),
      brokeOut: list(object({ city: ids.city, color: ids.color }), 0, rules.losingOutbreak),
    },
    playerPiles: list(
      object({
        size: whole(1, MOST_CARDS),
        epidemics: whole(0, MOST_THREATS),
        crises: whole(0, MOST_THREATS),
      }),
      0,
      MOST_CARDS,
    ),
    infectionLayers: list(list(ids.infectionCard, 1, MOST_CARDS), 0, MOST_CARDS),
  };
});

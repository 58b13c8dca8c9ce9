import * as v from 'valibot';
import type { OnTheBrinkTurn } from '../model/boxes/on-the-brink.js';
import { memo } from '../model/collections.js';
import type { RulesetId } from '../model/games.js';
import { cubesInBox } from '../model/ruleset.js';
import { FULL } from '../model/state.js';
import type { Rules } from '../rules/game.js';
import { MOST_CARDS, MOST_THREATS } from '../schema/limits.js';
import { flag, list, object, oneOf, whole, type Schema } from '../schema/schema.js';
import { idSchemas } from './id-schemas.js';

type Schemas<T> = { [K in keyof T]-?: Schema<Exclude<T[K], undefined>> };

/** The schemas of those fields that the game's cards have. */
function inUse<S extends object>(schemas: S, state: object | undefined): S {
  return Object.fromEntries(Object.entries(schemas).filter(([key]) => key in state!)) as S;
}

/** The schemas of the parts that a position shares with a table. `turn` holds every entry but `number`. */
export const partSchemas = memo((rules: Rules) => {
  const ids = idSchemas(rules);
  const cube = object({ city: ids.city, color: ids.color });
  const cardTurn: Schemas<OnTheBrinkTurn<RulesetId>> = {
    banWaits: flag(),
    choosingCube: flag(),
    collected: flag(),
    extraInfection: flag(),
    justCured: v.nullable(ids.color),
    mobileHospital: flag(),
    recovered: flag(),
    sampled: flag(),
    specialOrders: v.nullable(ids.seat),
    treated: list(cube, 0, MOST_CARDS),
  };
  const cardTable: Schemas<NonNullable<Rules['tableState']>> = {
    strain: object({
      color: v.nullable(ids.color),
      cards: list(oneOf(rules.strainCards, 'a strain card'), 0, MOST_THREATS),
    }),
    travelBan: v.nullable(object({ player: ids.seat, stored: flag() })),
  };
  return {
    cardTable: inUse(cardTable, rules.tableState),
    cities: list(ids.city, 0, MOST_CARDS),
    infectionCards: list(ids.infectionCard, 0, MOST_CARDS),
    handCards: list(ids.handCard, 0, MOST_CARDS),
    cubeRow: ids.everyColor(whole(0, FULL)),
    someCubes: ids.someColors(whole(0, FULL)),
    supplyCount: whole(0, Math.max(...rules.colors.map((color) => cubesInBox(rules, color)))),
    outbreaks: whole(0, rules.losingOutbreak),
    turn: {
      player: ids.seat,
      actionsLeft: whole(0, MOST_CARDS),
      phase: ids.phase,
      pending: list(ids.threat, 0, 2),
      infectSteps: whole(1, 3),
      infected: whole(0, MOST_CARDS),
      flown: flag(),
      brokeOut: list(cube, 0, rules.losingOutbreak),
      ...inUse(cardTurn, rules.turnState),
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

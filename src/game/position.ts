import * as v from 'valibot';
import { memo } from '../model/collections.js';
import {
  LEAST_PLAYERS,
  MOST_PLAYERS,
  type DiseaseStatus,
  type PlayerPile,
  type Removed,
  type Turn,
} from '../model/state.js';
import type {
  City,
  Color,
  Crisis,
  EventCard,
  HandCard,
  HouseRule,
  PlayerCard,
  Role,
  RulesetId,
} from '../model/vocabulary.js';
import { FULL } from '../rules/board/cubes.js';
import type { AnyRuleset } from '../model/ruleset.js';
import { idSchemas, rulesetKey } from '../io/id-schemas.js';
import { LATEST_START, MOST_CARDS, MOST_THREATS } from '../io/limits.js';
import { flag, keyed, list, object, sparse, whole, type Schema } from '../io/schema.js';

/** One seat of a position. */
export interface PositionPlayer<R extends RulesetId = 'base'> {
  /** The player's role. */
  readonly role: Role<R>;
  /** The default is Atlanta. */
  readonly city?: City<R>;
  /** The default is empty. A hand above the limit rests at `discard`. */
  readonly hand?: readonly HandCard<R>[];
  /** The Contingency Planner's stored event. */
  readonly stored?: EventCard<R> | null;
}

/**
 * A game in progress, for tests, tutorials, puzzles and copying a physical table. It must be consistent, not
 * reachable. Cards that it does not place fill the rest of each deck; no epidemic or crisis is added unless named.
 */
export interface Position<R extends RulesetId = 'base'> {
  /** The default is `base`. */
  readonly ruleset?: R;
  /** The house rules to turn on. */
  readonly houseRules?: readonly HouseRule<R>[];
  /** The event cards in the game. The default is all of the ruleset's. */
  readonly events?: readonly EventCard<R>[];
  /** The set of crises, out of which every crisis named here comes. */
  readonly crises?: readonly Crisis<R>[];
  /** Shuffles what is not placed. The default is 0. */
  readonly seed?: string | number;
  /** Two to four seats. */
  readonly players: readonly PositionPlayer<R>[];
  /** The default is seat 0 with all its actions. With no actions left, the game rests at `draw`. */
  readonly turn?: Partial<Turn<R>>;
  /** The cubes on the board. The supply follows from them. */
  readonly cubes?: { readonly [C in City<R>]?: { readonly [K in Color<R>]?: number } };
  /** The default is `active`. */
  readonly diseases?: { readonly [K in Color<R>]?: DiseaseStatus };
  /** The default is Atlanta alone. */
  readonly stations?: readonly City<R>[];
  /** How many outbreaks there have been. */
  readonly outbreaks?: number;
  /** How many epidemics have raised the infection rate. */
  readonly epidemics?: number;
  /** The ongoing crisis. */
  readonly crisis?: Crisis<R> | null;
  /** The player discard pile, top card last. */
  readonly playerDiscard?: readonly HandCard<R>[];
  /** The infection discard pile, top card last. */
  readonly infectionDiscard?: readonly City<R>[];
  /** What has left the game. */
  readonly removed?: Partial<Omit<Removed<R>, 'cubes'>> & {
    readonly cubes?: { readonly [K in Color<R>]?: number };
  };
  /** Whether a skip from One Quiet Night is waiting. */
  readonly quietNight?: boolean;
  /** The top of the player deck, in drawing order. The table does not see it. */
  readonly nextPlayerCards?: readonly PlayerCard<R>[];
  /** The player deck's size, `nextPlayerCards` included. Unplaced cards that do not fit go to the discard. */
  readonly playerDeckSize?: number;
  /** The top of the infection deck, in drawing order. The table does not see it. */
  readonly nextInfections?: readonly City<R>[];
  /** The bottom of the infection deck, in the order that epidemics draw it. */
  readonly bottomInfections?: readonly City<R>[];
  /** The player deck as a real table knows it, top pile last. Excludes `nextPlayerCards` and `playerDeckSize`. */
  readonly playerPiles?: readonly PlayerPile[];
  /**
   * The infection deck as a real table knows it, top layer last; unplaced cards make one more layer beneath.
   * Excludes `nextInfections` and `bottomInfections`.
   */
  readonly infectionLayers?: readonly (readonly City<R>[])[];
}

export type AnyPosition = Position<RulesetId>;

/** The schemas of the parts that a position shares with a table. `turn` holds every entry but `number`. */
export const partSchemas = memo((ruleset: AnyRuleset) => {
  const ids = idSchemas(ruleset);
  const cities = list(ids.city, 0, MOST_CARDS);
  return {
    cities,
    handCards: list(ids.handCard, 0, MOST_CARDS),
    cubeRow: keyed(ruleset.colors, whole(0, FULL)),
    someCubes: sparse(v.entriesFromList(ruleset.colors, whole(0, FULL))),
    supplyCount: whole(0, ruleset.cubesPerColor),
    outbreaks: whole(0, ruleset.losingOutbreak),
    turn: {
      player: ids.seat,
      actionsLeft: whole(0, MOST_CARDS),
      phase: ids.phase,
      pending: list(ids.threat, 0, 2),
      infectSteps: whole(1, 3),
      infected: whole(0, MOST_CARDS),
      flown: flag(),
      brokeOut: list(object({ city: ids.city, color: ids.color }), 0, ruleset.losingOutbreak),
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
    infectionLayers: list(list(ids.city, 1, MOST_CARDS), 0, MOST_CARDS),
  };
});

export const positionSchema = memo((ruleset: AnyRuleset): Schema<AnyPosition> => {
  const ids = idSchemas(ruleset);
  const { cities, handCards, ...parts } = partSchemas(ruleset);
  const byColor = <T>(value: Schema<T>) => sparse(v.entriesFromList(ruleset.colors, value));
  const player = object({
    role: ids.role,
    city: v.optional(ids.city),
    hand: v.optional(handCards),
    stored: v.nullish(ids.event),
  });
  const optional = v.partial(
    object({
      houseRules: ids.houseRules,
      events: ids.events,
      crises: ids.crises,
      seed: ids.seed,
      turn: sparse({ number: whole(1, LATEST_START), ...parts.turn }),
      cubes: sparse(v.entriesFromList(ruleset.cities, parts.someCubes)),
      diseases: byColor(ids.status),
      stations: cities,
      outbreaks: parts.outbreaks,
      epidemics: whole(0, ruleset.maxEpidemics),
      crisis: v.nullable(ids.crisis),
      playerDiscard: handCards,
      infectionDiscard: cities,
      removed: sparse({
        playerCards: handCards,
        infectionCards: cities,
        crises: ids.crises,
        cubes: byColor(parts.supplyCount),
      }),
      quietNight: flag(),
      nextPlayerCards: list(ids.playerCard, 0, MOST_CARDS),
      playerDeckSize: whole(0, MOST_CARDS),
      nextInfections: cities,
      bottomInfections: cities,
      playerPiles: parts.playerPiles,
      infectionLayers: parts.infectionLayers,
    }),
  );
  return object({
    ruleset: rulesetKey(ruleset),
    players: list(player, LEAST_PLAYERS, MOST_PLAYERS),
    ...optional.entries,
  });
});

import type {
  Challenge,
  City,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  GameId,
  HandCard,
  HouseRule,
  InfectionCard,
  PlayerCard,
  Role,
  RulesetId,
} from '../model/games.js';
import type { DiseaseStatus, PlayerPile, Removed, Strain, TravelBan, Turn } from '../model/state.js';
import type { Variant } from '../model/variant.js';

/** One seat of a position. */
export interface PositionPlayer<R extends GameId = 'base'> {
  /** The player's role. */
  readonly role: Role<R>;
  /** The default is the starting city. */
  readonly city?: City<R>;
  /** The default is empty. A hand above the limit rests at `discard`. */
  readonly hand?: readonly HandCard<R>[];
  /** The Contingency Planner's stored event. */
  readonly stored?: EventCard<R> | null;
  /** The Field Operative's samples, which come out of the supply. The default is none of each color. */
  readonly samples?: { readonly [K in Color<R>]?: number };
}

/**
 * A game in progress, for tests, tutorials, puzzles and copying a physical table. It must be consistent, not
 * reachable. Cards that it does not place fill the rest of each deck; no epidemic or crisis is added unless named.
 * In the Mutation challenge, mutation cards that it does not place are at the bottom of the infection discard, and
 * such mutation events have left the game or, if it gives `playerPiles`, are in the deck.
 */
export interface Position<R extends GameId = 'base'> {
  /** The default is `base`. */
  readonly ruleset?: R;
  /** Changed numbers, or the board of a `custom` game. */
  readonly variant?: Variant;
  /** Decides whether hands are open, and nothing else. Without it they are private, except in Hot Zone. */
  readonly difficulty?: Difficulty<R>;
  /** On the Brink only: the challenges to turn on. */
  readonly challenges?: readonly Challenge<R>[];
  /** The house rules to turn on. */
  readonly houseRules?: readonly HouseRule<R>[];
  /** The event cards in the game. The default is all of the ruleset's. */
  readonly events?: readonly EventCard<R>[];
  /** The set of crises, out of which every crisis named here comes. */
  readonly crises?: readonly Crisis<R>[];
  /** Shuffles what is not placed. The default is 0. */
  readonly seed?: string | number;
  /** Two to four seats, or as many as the game or its variant deals to. */
  readonly players: readonly PositionPlayer<R>[];
  /** The default is seat 0 with all its actions. With no actions left, the game rests at `draw`. */
  readonly turn?: Partial<Turn<R>>;
  /** The cubes on the board. The supply follows from them. */
  readonly cubes?: { readonly [C in City<R>]?: { readonly [K in Color<R>]?: number } };
  /** The default is `active`. */
  readonly diseases?: { readonly [K in Color<R>]?: DiseaseStatus };
  /** The default is the starting city alone. */
  readonly stations?: readonly City<R>[];
  /** How many outbreaks there have been. */
  readonly outbreaks?: number;
  /** How many epidemics are past, and have raised the infection rate. */
  readonly epidemics?: number;
  /** The ongoing crisis. */
  readonly crisis?: Crisis<R> | null;
  /** The player discard pile, top card last. */
  readonly playerDiscard?: readonly HandCard<R>[];
  /** The infection discard pile, top card last. */
  readonly infectionDiscard?: readonly InfectionCard<R>[];
  /** What has left the game. */
  readonly removed?: Partial<Omit<Removed<R>, 'cubes'>> & {
    readonly cubes?: { readonly [K in Color<R>]?: number };
  };
  /** Whether a skip from One Quiet Night is waiting. */
  readonly quietNight?: boolean;
  /** On the Brink: the Commercial Travel Ban that lies on the table. */
  readonly travelBan?: TravelBan | null;
  /** The Virulent Strain challenge: the strain, and one card for each past epidemic. */
  readonly strain?: Strain<R>;
  /** The top of the player deck, in drawing order. The table does not see it. */
  readonly nextPlayerCards?: readonly PlayerCard<R>[];
  /** The player deck's size, `nextPlayerCards` included. Unplaced cards that do not fit go to the discard. */
  readonly playerDeckSize?: number;
  /** The top of the infection deck, in drawing order. The table does not see it. */
  readonly nextInfections?: readonly InfectionCard<R>[];
  /** The bottom of the infection deck, in the order that epidemics draw it. */
  readonly bottomInfections?: readonly InfectionCard<R>[];
  /** The player deck as a real table knows it, top pile last. It excludes `playerDeckSize`, and `nextPlayerCards` must agree with it. */
  readonly playerPiles?: readonly PlayerPile[];
  /**
   * The infection deck as a real table knows it, top layer last; unplaced cards make one more layer beneath.
   * `nextInfections` and `bottomInfections` must agree with it.
   */
  readonly infectionLayers?: readonly (readonly InfectionCard<R>[])[];
}

export type AnyPosition = Position<RulesetId>;

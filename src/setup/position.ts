import type { InTheLabTable } from '../model/boxes/in-the-lab.js';
import type { SequenceCard } from '../model/boxes/lab.js';
import type { OnTheBrinkTable } from '../model/boxes/on-the-brink.js';
import type { StateOfEmergencyTable } from '../model/boxes/state-of-emergency.js';
import type {
  Challenge,
  City,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  Expansion,
  GameId,
  HandCard,
  HouseRule,
  InfectionCard,
  PlayerCard,
  Role,
  RulesetId,
} from '../model/games.js';
import type { DiseaseStatus, PlayerPile, Removed, Turn } from '../model/state.js';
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
  /** The Superbug challenge: the doses that the player carries. */
  readonly doses?: number;
}

/** A part of the table with any of its own parts left out. Each is then null, false, 0 or empty. */
export type SketchOf<T> = { readonly [K in keyof T]?: Sketch<T[K]> };

/** The same for any value. A list is given whole. */
export type Sketch<T> = T extends readonly unknown[] | string | number | boolean | null | undefined
  ? T
  : SketchOf<T>;

/** The fields that the expansions' cards keep on the table, such as `strain`, `lab` and `quarantines`. */
export type KeptOnTable<R extends GameId> = OnTheBrinkTable<R> & InTheLabTable<R> & StateOfEmergencyTable<R>;

/**
 * A game in progress, for tests, tutorials, puzzles and copying a physical table. It must be consistent, not
 * reachable. Cards that it does not place fill the rest of each deck, but `mutation` and `superbug` cards lie under
 * the infection discard. Without a `difficulty` or `playerPiles`, no epidemic, crisis or bonus card is added unless
 * named, and mutation events have left the game.
 */
export interface Position<R extends GameId = 'base'> extends SketchOf<KeptOnTable<R>> {
  /** The default is `base`. */
  readonly ruleset?: R;
  /** Changed numbers, or the board of a `custom` game. */
  readonly variant?: Variant;
  /**
   * Decides whether hands are open. Without `playerPiles` it also makes this a game to play, which needs a `seed`:
   * the player deck is stacked with the epidemics and crises that are still to come.
   */
  readonly difficulty?: Difficulty<R>;
  /** Keeps a `difficulty` from adding any card to the player deck, as a puzzle may want. */
  readonly stacked?: boolean;
  /** State of Emergency only: the other boxes that join. */
  readonly expansions?: readonly Expansion<R>[];
  /** The Superbug only: the colors of the eight bonus cards. */
  readonly bonusCards?: readonly Color<R>[];
  /** The challenges to turn on. */
  readonly challenges?: readonly Challenge<R>[];
  /** The house rules to turn on. */
  readonly houseRules?: readonly HouseRule<R>[];
  /** The event cards in the game. The default is all of the ruleset's. */
  readonly events?: readonly EventCard<R>[];
  /** The set of crises, out of which every crisis named here comes. */
  readonly crises?: readonly Crisis<R>[];
  /** Shuffles what is not placed. A game to play needs one, and otherwise the default is 0. */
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
  /** The top of the player deck, in drawing order. The table sees only any `knownPlayerCards`, with which it begins. */
  readonly nextPlayerCards?: readonly PlayerCard<R>[];
  /** The player deck's size, `nextPlayerCards` included. Unplaced cards that do not fit go to the discard. */
  readonly playerDeckSize?: number;
  /** The top of the infection deck, in drawing order. The table does not see it. */
  readonly nextInfections?: readonly InfectionCard<R>[];
  /** The bottom of the infection deck, in the order that epidemics draw it. */
  readonly bottomInfections?: readonly InfectionCard<R>[];
  /** The Lab challenge: the top of the sequence deck, in drawing order. */
  readonly nextSequenceCards?: readonly SequenceCard[];
  /** The player deck as a real table knows it, top pile last. It excludes `playerDeckSize`, and `nextPlayerCards` must agree with it. */
  readonly playerPiles?: readonly PlayerPile[];
  /**
   * The infection deck as a real table knows it, top layer last; unplaced cards make one more layer beneath.
   * `nextInfections` and `bottomInfections` must agree with it.
   */
  readonly infectionLayers?: readonly (readonly InfectionCard<R>[])[];
}

export type AnyPosition = Position<RulesetId>;

import type { InTheLabTable, InTheLabTurn } from './boxes/in-the-lab.js';
import type { SequenceCard } from './boxes/lab.js';
import type { OnTheBrinkTable, OnTheBrinkTurn } from './boxes/on-the-brink.js';
import type { StateOfEmergencyTable, StateOfEmergencyTurn } from './boxes/state-of-emergency.js';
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
  Keyed,
  PlayerCard,
  Role,
  RulesetId,
  StrainCard,
  ThreatCard,
} from './games.js';
import type { Variant } from './variant.js';

/** The version of the shape of saved states and records. */
export const FORMAT = 1;

/** Starts at 1, and rises when a correction to the rules would change a replay. */
export const REVISION = 1;

export const MOST_PLAYERS = 5;

/** The most cubes of one color that a city holds. */
export const FULL = 3;

/** The player cards of a draw in every box. A variant or a card may change it. */
export const CARDS_PER_DRAW = 2;

/**
 * All that a player with a perfect memory knows: plain, frozen JSON with no history in it.
 * Every pile is a stack, whose last element is the top.
 */
export interface Table<R extends GameId = 'base'>
  extends OnTheBrinkTable<R>, InTheLabTable<R>, StateOfEmergencyTable<R> {
  /** The version of this shape. */
  readonly format: 1;
  /** Which game this is. */
  readonly ruleset: R;
  /** The revision of the ruleset under which this game is played. */
  readonly revision: 1;
  /** What was chosen at setup. Never the seed. */
  readonly settings: Settings<R>;
  /** How many actions have been applied, so that a host can drop a stale message. */
  readonly tick: number;
  /** The players. A seat is an index into this list. */
  readonly players: readonly Player<R>[];
  /** Whose turn it is, and how far it has come. */
  readonly turn: Turn<R>;
  /** The cubes on the board, for every city and color, zeros included. */
  readonly cubes: Keyed<R, City<R>, Keyed<R, Color<R>, number>>;
  /** The cubes left to place. */
  readonly supply: Keyed<R, Color<R>, number>;
  /** Which diseases are cured or eradicated. */
  readonly diseases: Keyed<R, Color<R>, DiseaseStatus>;
  /** The cities with a research station. */
  readonly stations: readonly City<R>[];
  /** How many outbreaks there have been. */
  readonly outbreaks: number;
  /** How many epidemics have raised the infection rate. */
  readonly epidemics: number;
  /** The player discard pile. */
  readonly playerDiscard: readonly HandCard<R>[];
  /** The infection discard pile. */
  readonly infectionDiscard: readonly InfectionCard<R>[];
  /** What is left of the piles from which the player deck was stacked. None is empty. */
  readonly playerPiles: readonly PlayerPile[];
  /** The infection deck's known layers, each sorted by id. The order within a layer is secret. */
  readonly infectionLayers: readonly (readonly InfectionCard<R>[])[];
  /** The ongoing crisis. */
  readonly crisis: Crisis<R> | null;
  /** How the game ended, or null while it goes on. */
  readonly outcome: Outcome<R> | null;
  /** Whether One Quiet Night is waiting to skip an Infect Cities step. */
  readonly quietNight: boolean;
  /** A Forecast that awaits its order. */
  readonly forecast: OpenForecast<R> | null;
  /** What has left the game. */
  readonly removed: Removed<R>;
}

/** An event that lies on the table while it lasts. */
export interface LastingEvent {
  /** The seat in whose turn it was played. One that lasts a round ends as that seat next starts a turn. */
  readonly player: number;
  /** Whether it was played from the Contingency Planner's store, and so will leave the game. */
  readonly stored: boolean;
}

/** The virulent strain. */
export interface Strain<R extends GameId = RulesetId> {
  /** Null until the first epidemic has fixed it. */
  readonly color: Color<R> | null;
  /** The strain cards that are drawn and begun, in order. */
  readonly cards: readonly StrainCard<R>[];
}

/** A whole game: the table, and what no player may see. */
export interface GameState<R extends GameId = 'base'> extends Table<R> {
  /** Keep this on the host: it gives every future card away. */
  readonly secret: Secret<R>;
}

/** The order of both decks, and the generator that shuffles them. */
export interface Secret<R extends GameId = 'base'> {
  /** The state of a xoroshiro128+ generator, as four signed 32-bit integers. */
  readonly rng: readonly number[];
  /** The player deck. The last card is the top. */
  readonly playerDeck: readonly PlayerCard<R>[];
  /** The infection deck. The last card is the top. */
  readonly infectionDeck: readonly InfectionCard<R>[];
  /** The Lab challenge: the sequence deck. The last card is the top. */
  readonly sequenceDeck?: readonly SequenceCard[];
}

/** What was chosen at setup. Each list is in the ruleset's order. */
export interface Settings<R extends GameId = 'base'> {
  /** Null for a position that names none, or when `epidemics` left it nothing to decide. */
  readonly difficulty: Difficulty<R> | null;
  /** How many epidemics the game holds, resolved or not. */
  readonly epidemics: number;
  /** The event cards in the game or, in an expansion, the set from which the deck's were picked unseen. */
  readonly events: readonly EventCard<R>[];
  /** The set of crisis cards from which the deck's were taken unseen. */
  readonly crises: readonly Crisis<R>[];
  /** The house rules that are on. */
  readonly houseRules: readonly HouseRule<R>[];
  /** The boxes that have joined, in a game that takes any. */
  readonly expansions?: readonly Expansion<R>[];
  /** The challenges that are on, in a game that has any. */
  readonly challenges?: readonly Challenge<R>[];
  /** The Superbug challenge: the colors of the bonus cards from which the deck's were taken unseen. */
  readonly bonusCards?: readonly Color<R>[];
  /** There only in the solo game. */
  readonly solo?: true;
  /** The changed numbers and board, if there are any. */
  readonly variant?: Variant;
}

/** One seat at the table. */
export interface Player<R extends GameId = 'base'> {
  /** The player's role. */
  readonly role: Role<R>;
  /** Where the pawn stands. */
  readonly city: City<R>;
  /** The cards in hand, oldest first. */
  readonly hand: readonly HandCard<R>[];
  /** The Contingency Planner's stored event, which is outside the hand. */
  readonly stored: EventCard<R> | null;
  /** The Field Operative's samples of each color, zeros included. No other player has this. */
  readonly samples?: Keyed<R, Color<R>, number>;
  /** The Superbug challenge: the doses of vaccine that the player carries. */
  readonly doses?: number;
}

/** Where a turn rests. A due discard or a card's choice interrupts it: `decision` tells what is awaited. */
export type Phase = 'action' | 'draw' | 'choose-crisis' | 'crisis' | 'epidemic' | 'intensify' | 'infect';

/** The turn in progress. */
export interface Turn<R extends GameId = 'base'>
  extends OnTheBrinkTurn<R>, InTheLabTurn<R>, StateOfEmergencyTurn<R> {
  /** Counts the turns of all players, from 1. */
  readonly number: number;
  /** The current player's seat. */
  readonly player: number;
  /** Above zero exactly in the `action` phase. */
  readonly actionsLeft: number;
  /** Where the turn rests. */
  readonly phase: Phase;
  /** Epidemics and crises that are drawn but not begun, the next one first. */
  readonly pending: readonly ThreatCard<R>[];
  /** The Infect Cities steps left in this turn, the one in progress included. At 0, only choices keep the turn open. */
  readonly infectSteps: number;
  /** How many cards the Infect Cities step in progress has revealed. */
  readonly infected: number;
  /** Whether the Operations Expert has used this turn's flight. */
  readonly flown: boolean;
  /** The cities that have broken out this turn, once for each color. */
  readonly brokeOut: readonly Cube<R>[];
}

/** One color in one city. */
export interface Cube<R extends GameId = 'base'> {
  /** The city. */
  readonly city: City<R>;
  /** The disease. */
  readonly color: Color<R>;
}

/** How far the team has come against a disease. */
export type DiseaseStatus = 'active' | 'cured' | 'eradicated';

/** What is left of one of the piles from which the player deck was stacked. */
export interface PlayerPile {
  /** How many cards it has, epidemics and crises included. */
  readonly size: number;
  /** How many of them are epidemics. */
  readonly epidemics: number;
  /** How many of them are crises or emergencies. Nobody knows which piles hold mutation events. */
  readonly crises: number;
  /** The Superbug challenge: how many of them are bonus cards. */
  readonly bonus?: number;
}

/** A Forecast that awaits its order. */
export interface OpenForecast<R extends GameId = 'base'> {
  /** The seat that played it. */
  readonly player: number;
  /** The cards it shows, in drawing order. */
  readonly cards: readonly InfectionCard<R>[];
}

/** What has left the game. Resolved epidemics are counted by `epidemics`. */
export interface Removed<R extends GameId = 'base'> {
  /** Events that were played from the Contingency Planner's store. */
  readonly playerCards: readonly HandCard<R>[];
  /** Infection cards taken by Resilient Population, and spent `superbug` cards. */
  readonly infectionCards: readonly InfectionCard<R>[];
  /** Crises that are resolved and no longer in force. */
  readonly crises: readonly Crisis<R>[];
  /** Cubes that a crisis or a strain card took from the supply. */
  readonly cubes: Keyed<R, Color<R>, number>;
}

/** What lost a game. `infection-rate` needs the house rule `last-infection-rate-loses`. */
export type LossReason = 'outbreaks' | 'cubes' | 'player-deck' | 'infection-rate';

/** How a game ended. `color` names the disease whose cubes ran out, and is absent for other losses. */
export type Outcome<R extends GameId = 'base'> =
  | { readonly result: 'won' }
  | { readonly result: 'lost'; readonly reason: LossReason; readonly color?: Color<R> };

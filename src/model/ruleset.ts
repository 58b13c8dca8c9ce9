import { InvalidInputError } from './errors.js';
import type {
  ActionType,
  BonusCard,
  Challenge,
  City,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  Expansion,
  GameId,
  HouseRule,
  InfectionCard,
  Keyed,
  Role,
  RulesetId,
  StrainCard,
} from './games.js';
import { quote } from './quote.js';
import type { RuleId } from './rule-ids.js';
import type { AnyCity, AnyColor, AnyColorCard } from './wide.js';

/** One city of a board. */
export interface CityInfo<R extends GameId = 'base'> {
  /** The city's id. */
  readonly id: City<R>;
  /** Its English name, or the name that a custom board gives it. */
  readonly name: string;
  /** The color of its cards, and of the cubes that they place. */
  readonly color: Color<R>;
  /** The figure that decides who starts. */
  readonly population: number;
  /** Degrees north. Null where a custom board gives none. */
  readonly latitude: number | (R extends 'custom' ? null : never);
  /** Degrees east. Null where a custom board gives none. */
  readonly longitude: number | (R extends 'custom' ? null : never);
  /** The cities linked to it, sorted by id. */
  readonly neighbors: readonly City<R>[];
}

/** What a difficulty sets. */
export interface DifficultyInfo {
  /** How many piles the player deck is stacked from, each with one epidemic. */
  readonly epidemics: number;
  /** How many crises go into each pile. */
  readonly crisesPerPile: number;
}

/** A game as data. The rules ask it for facts, never for its id. */
export interface Ruleset<R extends GameId = 'base'> {
  /** The ruleset's id. */
  readonly id: R;
  /** The game's English name. */
  readonly name: string;
  /** The boxes whose rules are in play, each after those that it builds on. */
  readonly boxes: readonly RulesetId[];
  /** Every city, sorted by id. */
  readonly cities: readonly City<R>[];
  /** Each city's name, color, place and neighbors. */
  readonly board: Keyed<R, City<R>, CityInfo<R>>;
  /** Every two-way link, once. */
  readonly links: readonly (readonly [City<R>, City<R>])[];
  /** The fewest drives from one city to another. */
  readonly distances: Keyed<R, City<R>, Keyed<R, City<R>, number>>;
  /** Where the pawns and the first station begin. */
  readonly start: City<R>;
  /** The diseases. Curing all of them wins. */
  readonly colors: readonly Color<R>[];
  /** The roles. */
  readonly roles: readonly Role<R>[];
  /** The event cards. */
  readonly events: readonly EventCard<R>[];
  /** The different crisis cards. */
  readonly crises: readonly Crisis<R>[];
  /** The crisis cards in the box, repeats included. */
  readonly crisisCards: readonly Crisis<R>[];
  /** How many of the events are picked for each player, unseen. Null if all go into the deck. */
  readonly eventsPerPlayer: number | null;
  /** The cards from which the epidemics are picked, unseen. Empty if they are all plain. */
  readonly strainCards: readonly StrainCard<R>[];
  /** The ids that bonus cards can have. The settings say which are in the game. */
  readonly bonusCards: readonly BonusCard<R>[];
  /** The numbers of players that the box deals to. */
  readonly players: readonly number[];
  /** The boxes that can join. */
  readonly expansions: readonly Expansion<R>[];
  /** The challenges that can be turned on, with the boxes that have joined. */
  readonly challenges: readonly Challenge<R>[];
  /** The cards of the infection deck. */
  readonly infectionCards: readonly InfectionCard<R>[];
  /** The house rules that can be turned on. */
  readonly houseRules: readonly HouseRule<R>[];
  /** The types of action that exist in this game. */
  readonly actions: readonly ActionType<R>[];
  /** What each difficulty sets. */
  readonly difficulties: Readonly<Record<Difficulty, DifficultyInfo>> & {
    readonly [D in Difficulty<R>]?: DifficultyInfo;
  };
  /** The difficulties at which hands lie open, or `always`. */
  readonly openHands: 'always' | readonly Difficulty[];
  /** The most epidemics that a game can be dealt with. */
  readonly maxEpidemics: number;
  /** Whether the `epidemics` option can replace the difficulty's number. */
  readonly adjustableEpidemics: boolean;
  /** The cubes that each of the setup's infection cards places. */
  readonly setupCubes: readonly number[];
  /** The cards dealt to each player, by the number of players. */
  readonly startingHand: Readonly<Record<number, number>>;
  /** The cubes of each color in the box. */
  readonly cubesPerColor: number;
  /** The diseases that have no cities, each with its own number of cubes. */
  readonly extraColors: { readonly [C in Color<R>]?: number };
  /** The research stations in the box. */
  readonly maxStations: number;
  /** The outbreak that loses the game. */
  readonly losingOutbreak: number;
  /** The infection rate after 0, 1, 2, … epidemics. The last figure holds from there on. */
  readonly infectionRates: readonly number[];
  /** The actions of a turn, unless a role has more. */
  readonly actionsPerTurn: number;
  /** The player cards of a draw, unless a card changes that. */
  readonly cardsPerDraw: number;
  /** The hand limit, unless a card changes it. */
  readonly handLimit: number;
  /** The cards that a cure takes, unless a card changes that. */
  readonly cureCards: number;
  /** Whether a cured disease with no cubes on the board is eradicated. */
  readonly eradication: boolean;
  /** Whether events can be played between the cards of one Infect Cities step. */
  readonly eventsBetweenInfections: boolean;
  /** Whether an ongoing crisis outlasts the resolving of the next, and its hand limit holds between drawn cards. */
  readonly crisesOverlap: boolean;
  /** Whether a teammate can take any city card from the Researcher, as well as be given one. */
  readonly takeFromResearcher: boolean;
  /** Whether the Dispatcher can move a teammate by flights, as well as by driving. */
  readonly dispatcherFlies: boolean;
  /** The base game's rules that have a catalog entry of their own in this game, because their basis differs. */
  readonly restatedRules: { readonly [Id in RuleId]?: RuleId };
}

export type AnyRuleset = Ruleset<RulesetId>;
export type AnyCityInfo = CityInfo<RulesetId>;

export function cityInfo(ruleset: AnyRuleset, city: AnyCity): AnyCityInfo {
  const info = ruleset.board[city];
  if (info) return info;
  throw new InvalidInputError('invalid-argument', 'city', `${quote(city)} is not a city of ${ruleset.name}`);
}

export function cubesInBox(ruleset: AnyRuleset, color: AnyColor): number {
  return ruleset.extraColors[color] ?? ruleset.cubesPerColor;
}

/** Whether a card is a city's. */
export function isCityOf(ruleset: AnyRuleset, card: string): card is AnyCity {
  return card in ruleset.board;
}

/** The id under which a rule holds in this ruleset. */
export function cite(ruleset: AnyRuleset, rule: RuleId): RuleId {
  return ruleset.restatedRules[rule] ?? rule;
}

/** The color of a city's card or of a bonus card. */
export function colorOf(ruleset: AnyRuleset, card: AnyColorCard): AnyColor {
  return ruleset.board[card as AnyCity]?.color ?? (card.split('-')[1] as AnyColor);
}

/** The diseases that have cities. */
export function usualColors({ colors, extraColors }: AnyRuleset): AnyColor[] {
  return colors.filter((color) => !(color in extraColors));
}

import type { Extra } from './extras.js';
import type { BASE_IDS, BRINK_IDS, NORTH_AMERICA_IDS } from './ids.js';

/** The ids of the two original games. It never grows, so a table with a row for each role stays complete. */
export interface Vocabulary {
  /** Pandemic, 2013 edition. */
  base: typeof BASE_IDS;
  /** Pandemic: Hot Zone - North America. */
  'hot-zone-north-america': typeof NORTH_AMERICA_IDS;
}

/** The base game or Hot Zone. As a type argument, it means "either of them". */
export type RulesetId = keyof Vocabulary;

/** The ids of a game on a board from a file, which the compiler cannot know. */
export type CustomIds = {
  readonly [List in Exclude<keyof Vocabulary['base'], 'actions'>]: readonly string[];
} & Pick<Vocabulary[RulesetId], 'actions'>;

/** The ids that each game knows. Every id type is read from here, so a foreign id is a compile error. */
export interface Games extends Vocabulary {
  /** The base game with its expansion, On the Brink. */
  'on-the-brink': typeof BRINK_IDS;
  /** The base game or Hot Zone on the `board` of a variant. */
  custom: CustomIds;
}

/** Any game that the library can play. Later releases may add games; as a type argument, it makes ids strings. */
export type GameId = keyof Games;

/** A city, its player card or its infection card. */
export type City<R extends GameId = 'base'> = Games[R]['cities'][number];

/** A disease, and the color of its cities and cubes. */
export type Color<R extends GameId = 'base'> = Games[R]['colors'][number];

/** A player's role. No two players share one. */
export type Role<R extends GameId = 'base'> = Games[R]['roles'][number];

/** An event card. Each is played by the action of the same name. */
export type EventCard<R extends GameId = 'base'> = Games[R]['events'][number];

/** A crisis card of Hot Zone, or a mutation event of On the Brink. The base game has none. */
export type Crisis<R extends GameId = 'base'> = Games[R]['crises'][number];

/** A published variation of a rule, off unless the game's options name it. */
export type HouseRule<R extends GameId = 'base'> = Games[R]['houseRules'][number];

/** An optional part of On the Brink. */
export type Challenge<R extends GameId = 'on-the-brink'> = Extra<R, 'challenge'>;

/** One of the cards that stand for the epidemics in the Virulent Strain challenge. */
export type StrainCard<R extends GameId = 'on-the-brink'> = Extra<R, 'strainCard'>;

/** The `type` of an action. */
export type ActionType<R extends GameId = 'base'> = Games[R]['actions'][number];

/** A card that a player can hold. */
export type HandCard<R extends GameId = 'base'> = City<R> | EventCard<R>;

/** A card that is resolved when drawn, and never enters a hand. */
export type ThreatCard<R extends GameId = 'base'> = 'epidemic' | StrainCard<R> | Crisis<R>;

/** Any card of the player deck. */
export type PlayerCard<R extends GameId = 'base'> = HandCard<R> | ThreatCard<R>;

/** Any card of the infection deck: a city or, in the Mutation challenge, a mutation card. */
export type InfectionCard<R extends GameId = 'base'> = City<R> | Extra<R, 'infectionCard'>;

/** Sets the number of epidemics in the base game, and of crises in Hot Zone. */
export type Difficulty<R extends GameId = RulesetId> =
  'introductory' | 'standard' | 'heroic' | Extra<R, 'difficulty'>;

/** A record with every key of one game. Where the game or its colors may vary, a key may be missing. */
export type Keyed<R extends GameId, K extends string, V> = RulesetId extends R
  ? { readonly [P in K]?: V }
  : 'purple' extends K
    ? { readonly [P in K]?: V }
    : { readonly [P in K]: V };

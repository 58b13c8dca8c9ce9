import type { BASE_IDS, DIFFICULTIES, NORTH_AMERICA_IDS } from './ids.js';

/** The ids that each ruleset knows. Every id type is read from here, so a foreign id is a compile error. */
export interface Vocabulary {
  /** Pandemic, 2013 edition. */
  base: typeof BASE_IDS;
  /** Pandemic: Hot Zone - North America. */
  'hot-zone-north-america': typeof NORTH_AMERICA_IDS;
}

/** A game that the library can play. As a type argument, it means "any of them". */
export type RulesetId = keyof Vocabulary;

/** A city, its player card or its infection card. */
export type City<R extends RulesetId = 'base'> = Vocabulary[R]['cities'][number];

/** A disease, and the color of its cities and cubes. */
export type Color<R extends RulesetId = 'base'> = Vocabulary[R]['colors'][number];

/** A player's role. No two players share one. */
export type Role<R extends RulesetId = 'base'> = Vocabulary[R]['roles'][number];

/** An event card. Each is played by the action of the same name. */
export type EventCard<R extends RulesetId = 'base'> = Vocabulary[R]['events'][number];

/** A crisis card. The base game has none. */
export type Crisis<R extends RulesetId = 'base'> = Vocabulary[R]['crises'][number];

/** A published variation of a rule, off unless the game's options name it. */
export type HouseRule<R extends RulesetId = 'base'> = Vocabulary[R]['houseRules'][number];

/** The `type` of an action. */
export type ActionType<R extends RulesetId = 'base'> = Vocabulary[R]['actions'][number];

/** A card that a player can hold. */
export type HandCard<R extends RulesetId = 'base'> = City<R> | EventCard<R>;

/** A card that is resolved when drawn, and never enters a hand. */
export type ThreatCard<R extends RulesetId = 'base'> = 'epidemic' | Crisis<R>;

/** Any card of the player deck. */
export type PlayerCard<R extends RulesetId = 'base'> = HandCard<R> | ThreatCard<R>;

/** Sets the number of epidemics in the base game, and of crises in Hot Zone. */
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A record with every key of one ruleset. When `R` is any ruleset, a key may be missing. */
export type Keyed<R extends RulesetId, K extends string, V> = RulesetId extends R
  ? { readonly [P in K]?: V }
  : { readonly [P in K]: V };

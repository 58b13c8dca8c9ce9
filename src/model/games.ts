import { BASE_IDS, type WorldCity } from './boxes/base.js';
import { NORTH_AMERICA_IDS } from './boxes/hot-zone-north-america.js';
import { LAB_IDS } from './boxes/in-the-lab.js';
import { BRINK_IDS } from './boxes/on-the-brink.js';
import { EMERGENCY_IDS } from './boxes/state-of-emergency.js';

/** A game that comes in a box. Later releases may add some. */
export type RulesetId =
  'base' | 'hot-zone-north-america' | 'on-the-brink' | 'in-the-lab' | 'state-of-emergency';

/** Any game: a boxed one, or one on the `board` of a variant. As a type argument, it makes cities strings. */
export type GameId = RulesetId | 'custom';

/** The same lists of ids for each boxed game, with everything that its challenges and expansions can bring. */
export interface Boxes {
  /** Pandemic, 2013 edition. */
  base: typeof BASE_IDS;
  /** Pandemic: Hot Zone - North America. */
  'hot-zone-north-america': typeof NORTH_AMERICA_IDS;
  /** The base game with On the Brink. */
  'on-the-brink': typeof BRINK_IDS;
  /** The base game with On the Brink and In the Lab. */
  'in-the-lab': typeof LAB_IDS;
  /** The base game with State of Emergency, and with either other expansion if wished. */
  'state-of-emergency': typeof EMERGENCY_IDS;
}

/** The ids that each game knows. Every id type is read from here, so a foreign id is a compile error. */
export interface Games extends Boxes {
  /** Any box on a board from a file, whose cities the compiler cannot know. */
  custom: {
    readonly [List in keyof Boxes['base']]: List extends 'cities'
      ? readonly string[]
      : Boxes[RulesetId][List];
  };
}

/** A city, its player card or its infection card. */
export type City<R extends GameId = 'base'> = Games[R]['cities'][number];

/** A disease, and the color of its cities and cubes. */
export type Color<R extends GameId = 'base'> = Games[R]['colors'][number];

/** A player's role. No two players share one, but any number may have `none`, which has no power. */
export type Role<R extends GameId = 'base'> = Games[R]['roles'][number] | 'none';

/** An event card. Each is played by the action of the same name. */
export type EventCard<R extends GameId = 'base'> = Games[R]['events'][number];

/** A crisis of Hot Zone, a mutation event or an emergency. The base game has none. */
export type Crisis<R extends GameId = 'base'> = Games[R]['crises'][number];

/** A published variation of a rule, off unless the game's options name it. */
export type HouseRule<R extends GameId = 'base'> = Games[R]['houseRules'][number];

/** An optional part of an expansion. */
export type Challenge<R extends GameId = RulesetId> = Games[R]['challenges'][number];

/** One of the cards that stand for the epidemics in the Virulent Strain challenge. */
export type StrainCard<R extends GameId = RulesetId> = Games[R]['strainCards'][number];

/** The `type` of an action. */
export type ActionType<R extends GameId = 'base'> = Games[R]['actions'][number];

/** A box that can join the game. */
export type Expansion<R extends GameId = RulesetId> = Games[R]['expansions'][number];

/** Who has a hand and no seat: the CDC of the solo game. */
export type Helper<R extends GameId = RulesetId> = Games[R]['helpers'][number];

/** A card of the Superbug challenge that has a color and names no city. */
export type BonusCard<R extends GameId = RulesetId> = Games[R]['bonusCards'][number];

/** A card that counts in a cure: a city card or a bonus card. */
export type ColorCard<R extends GameId = 'base'> = City<R> | BonusCard<R>;

/** A card that a player can hold. */
export type HandCard<R extends GameId = 'base'> = ColorCard<R> | EventCard<R>;

/** A card that is resolved when drawn, and never enters a hand. */
export type ThreatCard<R extends GameId = 'base'> = 'epidemic' | StrainCard<R> | Crisis<R>;

/** Any card of the player deck. */
export type PlayerCard<R extends GameId = 'base'> = HandCard<R> | ThreatCard<R>;

/** Any card of the infection deck: a city, or a card that a challenge adds. */
export type InfectionCard<R extends GameId = 'base'> = City<R> | Games[R]['infectionCards'][number];

/** Sets the number of epidemics in the base game, and of crises in Hot Zone. */
export type Difficulty<R extends GameId = 'base'> = Games[R]['difficulties'][number];

/** A record with every key of one game. Where the game may vary, or a challenge brings a key, one may be missing. */
export type Keyed<R extends GameId, K extends string, V> = [R] extends ['base'] | ['hot-zone-north-america']
  ? { readonly [P in K]: V }
  : [K] extends [WorldCity]
    ? { readonly [P in K]: V }
    : { readonly [P in K]?: V };

// What a rule is given to read, and to edit.
import type { Expansion } from '../model/games.js';
import type { AnyRuleset } from '../model/ruleset.js';
import type { Shapes } from '../model/shape.js';
import type { PlayerPile } from '../model/state.js';
import type { Variant } from '../model/variant.js';
import type {
  AnyActionType,
  AnyBonusCard,
  AnyChallenge,
  AnyCity,
  AnyCrisis,
  AnyEffect,
  AnyEpidemicCard,
  AnyEvent,
  AnyInfectionCard,
  AnyPlayer,
  AnyRole,
  AnySecret,
  AnyTable,
  AnyThreatCard,
} from '../model/wide.js';
import type { AnyActionRule, Waiting } from './action-rule.js';
import { CubeRows } from './board/cube-rows.js';
import type { Card, CrisisRule, Powers } from './card.js';
import type { Chance } from './chance.js';
import type { Hooks } from './hooks.js';

/** A ruleset compiled with its challenges and its variant: the game's data, and the modules of the cards that are in it. */
export interface Rules extends AnyRuleset, CardKinds {
  /** The data alone, as plain JSON. */
  readonly data: AnyRuleset;
  readonly variant: Variant | undefined;
  readonly chosenExpansions: readonly Expansion[];
  readonly chosenChallenges: readonly AnyChallenge[];
  /** The module of each card in the game. */
  readonly cards: ReadonlyMap<string, Card>;
  /** The shape of the whole table, in its standard order. */
  readonly shape: Shapes<AnyTable>;
  readonly secretShape: Shapes<AnySecret>;
  /** The fields that the cards add after the shared ones. */
  readonly tableFields: Shapes<AnyTable>;
  readonly turnFields: Shapes<AnyTable['turn']>;
  readonly playerFields: Shapes<AnyPlayer>;
  /** A turn in which nothing has happened. Its lists are frozen. */
  readonly blankTurn: AnyTable['turn'];
  readonly cubeRows: CubeRows;
  readonly actionRules: Readonly<Record<AnyActionType, AnyActionRule>>;
  /** For each decision, the actions other than events that are allowed at it, in listing order. */
  readonly answers: Readonly<Record<Waiting, readonly AnyActionRule[]>>;
  readonly powers: Readonly<Record<AnyRole, Powers>>;
  readonly crisisRules: Readonly<Record<AnyCrisis, CrisisRule>>;
  /** For each question, the answer of every card that has one. */
  readonly hooks: { readonly [H in keyof Hooks]: readonly Hooks[H][] };
}

/** Which kind of card an id names in this game. A custom board may give a city the id of another box's card. */
export interface CardKinds {
  readonly isCity: (card: unknown) => card is AnyCity;
  readonly isBonus: (card: unknown) => card is AnyBonusCard;
  readonly isEvent: (card: unknown) => card is AnyEvent;
  readonly isEpidemic: (card: unknown) => card is AnyEpidemicCard;
  readonly isCrisis: (card: unknown) => card is AnyCrisis;
  /** A crisis that is put into a known pile. Any other is shuffled in with the city and event cards. */
  readonly isPiledCrisis: (card: unknown) => boolean;
  readonly isThreat: (card: unknown) => card is AnyThreatCard;
}

/** A game for reading. */
export interface Game {
  readonly table: AnyTable;
  readonly rules: Rules;
}

/** A game for a rule to edit. A rule copies any list that it takes from an action or puts into an effect. */
export interface Play extends Game {
  readonly table: EditableTable;
  readonly chance: Chance;
  /** Absent when nobody asked for effects: `log?.push(…)` then does not even build one. */
  readonly log: AnyEffect[] | undefined;
}

/** Makes the fields of `T` assignable and its lists editable. An optional list, and whatever lies deeper, is replaced. */
type Editable<T> = { -readonly [K in keyof T]: T[K] extends readonly (infer Item)[] ? Item[] : T[K] };

type Opened =
  'players' | 'turn' | 'cubes' | 'supply' | 'diseases' | 'playerPiles' | 'infectionLayers' | 'removed';

/** A table that a rule may edit. Its readonly parts, such as a city's row of cubes, are shared between copies. */
export interface EditableTable extends Editable<Omit<AnyTable, Opened>> {
  players: Editable<AnyTable['players'][number]>[];
  turn: Editable<AnyTable['turn']>;
  cubes: Editable<AnyTable['cubes']>;
  supply: Editable<AnyTable['supply']>;
  diseases: Editable<AnyTable['diseases']>;
  playerPiles: Editable<PlayerPile>[];
  infectionLayers: AnyInfectionCard[][];
  removed: Editable<AnyTable['removed']>;
}

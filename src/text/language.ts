import type { Action } from '../model/action.js';
import type { Dish, Line, SequenceCard } from '../model/boxes/lab.js';
import type { Reason } from '../model/refusal.js';
import type { SeatEffect, SeatTable } from '../model/seat.js';
import type { DiseaseStatus, Table } from '../model/state.js';
import type {
  ActionType,
  Challenge,
  City,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  GameId,
  Helper,
  HouseRule,
  InfectionCard,
  PlayerCard,
  Role,
  RulesetId,
  StrainCard,
} from '../model/games.js';

/** A heading for a part of the table. `beside` is where the Superbug's purple cube waits, beside the lab. */
export type Term =
  | 'player'
  | 'hand'
  | 'outbreaks'
  | 'epidemics'
  | 'infection-rate'
  | 'stations'
  | 'supply'
  | 'player-deck'
  | 'player-discard'
  | 'infection-deck'
  | 'infection-discard'
  | 'house-rules'
  | 'sequence-deck'
  | 'sequence-discard'
  | 'beside'
  | 'markers'
  | 'factories'
  | 'doses'
  | 'vaccine';

/** Any id that has a name. The player cards are the cities, events and crises, and `epidemic`. */
export type Nameable<G extends GameId = RulesetId> =
  | PlayerCard<G>
  | InfectionCard<G>
  | Challenge<G>
  | Color<G>
  | Role<G>
  | ActionType<G>
  | HouseRule<G>
  | G
  | Difficulty<G>
  | DiseaseStatus
  | Helper<G>
  | Dish
  | Line
  | SequenceCard
  | Term;

/** Any id whose effect can be told in a line. */
export type Describable =
  | Role<RulesetId>
  | EventCard<RulesetId>
  | Crisis<RulesetId>
  | HouseRule<RulesetId>
  | Helper<RulesetId>
  | Challenge<RulesetId>
  | StrainCard<RulesetId>
  | Exclude<InfectionCard<RulesetId>, City<RulesetId>>;

/**
 * The game in the words of one language, all of them plain text. Each function takes a table of any ruleset,
 * whole or as one seat sees it, and throws an `InvalidInputError` for an id, type or seat that does not exist.
 * Only `createLanguage` and `withNames` make one.
 */
export interface Language {
  /** The BCP 47 tag, for a `lang` attribute or for `Intl`. */
  readonly tag: string;
  /** The direction of the script, for a `dir` attribute. */
  readonly direction: 'ltr' | 'rtl';
  /** Other spellings that `parseMove` and `findCity` accept beside the names. */
  readonly aliases: Readonly<Partial<Record<Nameable, readonly string[]>>>;
  /** A name to stand on its own, as on a card or in a heading: "São Paulo", "Operations Expert". For a custom board, see `nameOf`. */
  name(id: Nameable): string;
  /**
   * What a role, card, challenge or house rule does, in one line. `ruleset` is a game's id, by default `base`, or
   * a table, whose variant's numbers are then used.
   */
  describe(id: Describable, ruleset?: RulesetId | { readonly ruleset: GameId }): string;
  /** A label for a button or a hint: "Drive to Chicago". No two legal actions of a table share one. */
  action<R extends GameId>(table: Table<R> | SeatTable<R>, action: Action<NoInfer<R>>): string;
  /** A line for a log. `table` is the one before the action that had the effect. */
  effect<R extends GameId>(table: Table<R> | SeatTable<R>, effect: SeatEffect<NoInfer<R>>): string;
  /**
   * Why an action is illegal, given what `check` returned or the `refusal` of an `IllegalActionError`.
   * Like the refusal's `message`, it has no full stop.
   */
  refusal(refusal: Reason): string;
  /** What the game is waiting for and from whom, or how it ended. */
  decision(table: Table<GameId> | SeatTable<GameId>): string;
  /** The whole table on some thirty lines: enough to choose a move from. The last line is the decision. */
  table(table: Table<GameId> | SeatTable<GameId>): string;
}

import type { Action } from '../model/action.js';
import type { Reason } from '../model/refusal.js';
import type { SeatEffect, SeatTable } from '../model/seat.js';
import type { DiseaseStatus, Table } from '../model/state.js';
import type {
  ActionType,
  Color,
  Crisis,
  Difficulty,
  EventCard,
  HouseRule,
  PlayerCard,
  Role,
  RulesetId,
} from '../model/vocabulary.js';

/** A heading for a part of the table. */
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
  | 'house-rules';

/** Any id that has a name. The player cards are the cities, events and crises, and `epidemic`. */
export type Nameable<G extends RulesetId = RulesetId> =
  PlayerCard<G> | Color<G> | Role<G> | ActionType<G> | HouseRule<G> | G | Difficulty | DiseaseStatus | Term;

/** Any id whose effect can be told in a line. */
export type Describable<G extends RulesetId = RulesetId> = Role<G> | EventCard<G> | Crisis<G> | HouseRule<G>;

/**
 * The game in the words of one language, all of them plain text. Each function takes a table of any ruleset,
 * whole or as one seat sees it, and throws an `InvalidInputError` for an id, type or seat that does not exist.
 */
export interface Language {
  /** The BCP 47 tag, for a `lang` attribute or for `Intl`. */
  readonly tag: string;
  /** The direction of the script, for a `dir` attribute. */
  readonly direction: 'ltr' | 'rtl';
  /** Other spellings that `parseMove` and `findCity` accept beside the names. */
  readonly aliases: Readonly<Partial<Record<Nameable, readonly string[]>>>;
  /** A name to stand on its own, as on a card or in a heading: "São Paulo", "Operations Expert". */
  name(id: Nameable): string;
  /** What a role, event, crisis or house rule does under `ruleset`, by default the base game, in one line. */
  describe(id: Describable, ruleset?: RulesetId): string;
  /** A label for a button or a hint: "Drive to Chicago". No two legal actions of a table share one. */
  action<R extends RulesetId>(table: Table<R> | SeatTable<R>, action: Action<NoInfer<R>>): string;
  /** A line for a log. `table` is the one before the action that had the effect. */
  effect<R extends RulesetId>(table: Table<R> | SeatTable<R>, effect: SeatEffect<NoInfer<R>>): string;
  /**
   * Why an action is illegal, given what `check` returned or the `refusal` of an `IllegalActionError`.
   * Like the refusal's `message`, it has no full stop.
   */
  refusal(refusal: Reason): string;
  /** What the game is waiting for and from whom, or how it ended. */
  decision(table: Table<RulesetId> | SeatTable<RulesetId>): string;
  /** The whole table on some thirty lines: enough to choose a move from. The last line is the decision. */
  table(table: Table<RulesetId> | SeatTable<RulesetId>): string;
}

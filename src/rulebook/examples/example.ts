import type { GameOptions } from '../../setup/options.js';
import type { Position } from '../../setup/position.js';
import type { Action } from '../../model/action.js';
import type { Decision } from '../../model/decision.js';
import type { Effect } from '../../model/effect.js';
import type { RefusalCode } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { Player, Table } from '../../model/state.js';
import type { Color, Crisis, InfectionCard, RulesetId } from '../../model/games.js';

/** A rule at work: where a game starts, what is played, and what follows. The library's tests replay every one. */
export type Example = PositionExample | SetupExample;

/** An example that starts from a game in progress. */
export interface PositionExample {
  /** What the example shows, as a statement. */
  readonly title: string;
  /** For `createPosition`. */
  readonly position: Position<RulesetId>;
  /** What is played and what follows, in order. */
  readonly steps: readonly ExampleStep[];
}

/** An example that starts from the deal. */
export interface SetupExample {
  /** What the example shows, as a statement. */
  readonly title: string;
  /** For `createGame`. */
  readonly options: GameOptions<RulesetId>;
  /** What is played and what follows, in order. */
  readonly steps: readonly ExampleStep[];
}

/** One step of an example. Tell them apart by key: `'action' in step`, `'refused' in step`, `'facts' in step`. */
export type ExampleStep = ActionStep | RefusalStep | FactsStep;

/** A legal action. Only this kind of step changes the state. */
export interface ActionStep {
  /** For `apply` or `step`. */
  readonly action: Action<RulesetId>;
  /** The seat that sends it, where that is the point. */
  readonly seat?: number;
  /** The effects that matter. For each type named here, these are all of the action's effects of it, in order. */
  readonly effects?: readonly PartialEffect[];
}

/** Something that the rules refuse. */
export interface RefusalStep {
  /** For `check`, which takes any value. Some are not even well-formed actions. */
  readonly refused: unknown;
  /** The seat that sends it, where that is the point. Null is a spectator. */
  readonly seat?: number | null;
  /** The refusal's code. */
  readonly code: RefusalCode;
  /** The rule that the refusal cites. */
  readonly rule: RuleId;
}

/** A look at the table. */
export interface FactsStep {
  /** What holds at this point. */
  readonly facts: Facts;
}

/** An effect's `type`, with those of its other fields that matter. */
export type PartialEffect =
  Effect<RulesetId> extends infer E
    ? E extends { type: string }
      ? Readonly<Pick<E, 'type'> & Partial<E>>
      : never
    : never;

/** A list is given whole, and a record has only the keys that matter. */
type Part<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { readonly [K in keyof T]?: Part<T[K]> }
    : T;

/**
 * Some facts of a table: any of its parts, and the readings below. A list is given whole, `stations` in any order;
 * a record has only the keys that matter.
 */
export interface Facts extends Part<Omit<Table<RulesetId>, 'players'>> {
  /** What `decision` gives. */
  readonly decision?: Decision<RulesetId>;
  /** Some of the players, by seat. */
  readonly players?: Readonly<Record<number, Part<Player<RulesetId>>>>;
  /** How many cards each seat holds. */
  readonly handSizes?: readonly number[];
  /** Whether `seatView` shows the hands of others. */
  readonly openHands?: boolean;
  /** What `handLimit` gives. */
  readonly handLimit?: number;
  /** What `infectionRate` gives. */
  readonly infectionRate?: number;
  /** How many cards the player deck has. */
  readonly playerDeckSize?: number;
  /** How many cards the infection deck has. */
  readonly infectionDeckSize?: number;
  /** The `infectionLayers` above the lowest, in drawing order: the top layer comes first. */
  readonly topLayers?: readonly (readonly InfectionCard<RulesetId>[])[];
  /** How many cards from the top of the infection deck the table knows in their order. */
  readonly seenInfections?: number;
  /** The two cards at the bottom of the infection discard, oldest first. */
  readonly firstDiscards?: readonly InfectionCard<RulesetId>[];
  /** How many events the hands and the player deck hold. */
  readonly eventCount?: number;
  /** How many different strain cards the player deck holds. */
  readonly strainCardCount?: number;
  /** For each card in the infection discard, oldest first, the cubes of its color in its city. */
  readonly revealedCubes?: readonly number[];
  /** The set from which the deck's crises were taken. */
  readonly crisisSet?: readonly Crisis<RulesetId>[];
  /** How many cities of each color the board has. */
  readonly citiesPerColor?: { readonly [C in Color<RulesetId>]?: number };
}

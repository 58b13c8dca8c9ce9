import type { GameOptions } from '../../setup/options.js';
import type { Position } from '../../setup/position.js';
import type { Action } from '../../model/action.js';
import type { Decision } from '../../model/decision.js';
import type { Effect } from '../../model/effect.js';
import type { RefusalCode } from '../../model/refusal.js';
import type { RuleId } from '../../model/rule-ids.js';
import type { Player, Removed, Table, Turn } from '../../model/state.js';
import type { Color, Crisis, GameId, InfectionCard, Keyed, RulesetId } from '../../model/games.js';

/** A rule at work: where a game starts, what is played, and what follows. The library's tests replay every one. */
export type Example<R extends GameId = RulesetId> = PositionExample<R> | SetupExample<R>;

/** An example that starts from a game in progress. */
export interface PositionExample<R extends GameId = RulesetId> {
  /** What the example shows, as a statement. */
  readonly title: string;
  /** For `createPosition`. */
  readonly position: Position<R>;
  /** What is played and what follows, in order. */
  readonly steps: readonly ExampleStep<R>[];
}

/** An example that starts from the deal. */
export interface SetupExample<R extends GameId = RulesetId> {
  /** What the example shows, as a statement. */
  readonly title: string;
  /** For `createGame`. */
  readonly options: GameOptions<R>;
  /** What is played and what follows, in order. */
  readonly steps: readonly ExampleStep<R>[];
}

/** One step of an example. Tell them apart by key: `'action' in step`, `'refused' in step`, `'facts' in step`. */
export type ExampleStep<R extends GameId = RulesetId> = ActionStep<R> | RefusalStep | FactsStep<R>;

/** A legal action. Only this kind of step changes the state. */
export interface ActionStep<R extends GameId = RulesetId> {
  /** For `apply` or `step`. */
  readonly action: Action<R>;
  /** The seat that sends it, where that is the point. */
  readonly seat?: number;
  /** The effects that matter. For each type named here, these are all of the action's effects of it, in order. */
  readonly effects?: readonly PartialEffect<R>[];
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
export interface FactsStep<R extends GameId = RulesetId> {
  /** What holds at this point. */
  readonly facts: Facts<R>;
}

/** An effect's `type`, with those of its other fields that matter. */
export type PartialEffect<R extends GameId = RulesetId> =
  Effect<R> extends infer E
    ? E extends { type: string }
      ? Readonly<Pick<E, 'type'> & Partial<E>>
      : never
    : never;

/** Some facts of a table. A list is given whole, `stations` in any order; a record has only the keys that matter. */
export interface Facts<R extends GameId = RulesetId> extends Partial<
  Pick<
    Table<R>,
    | 'cubes'
    | 'supply'
    | 'diseases'
    | 'stations'
    | 'outbreaks'
    | 'epidemics'
    | 'playerDiscard'
    | 'infectionDiscard'
    | 'playerPiles'
    | 'crisis'
    | 'quietNight'
    | 'travelBan'
    | 'strain'
    | 'outcome'
  >
> {
  /** What `decision` gives. */
  readonly decision?: Decision<R>;
  /** Whose turn it is. */
  readonly turn?: Partial<Pick<Turn<R>, 'number' | 'player' | 'actionsLeft'>>;
  /** Some of the players, by seat. */
  readonly players?: Readonly<Record<number, Partial<Player<R>>>>;
  /** What has left the game. */
  readonly removed?: Partial<Removed<R>>;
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
  readonly topLayers?: readonly (readonly InfectionCard<R>[])[];
  /** How many cards from the top of the infection deck the table knows in their order. */
  readonly seenInfections?: number;
  /** The two cards at the bottom of the infection discard, oldest first. */
  readonly firstDiscards?: readonly InfectionCard<R>[];
  /** How many events the hands and the player deck hold. */
  readonly eventCount?: number;
  /** How many different strain cards the player deck holds. */
  readonly strainCardCount?: number;
  /** For each card in the infection discard, oldest first, the cubes of its color in its city. */
  readonly revealedCubes?: readonly number[];
  /** The set from which the deck's crises were taken. */
  readonly crisisSet?: readonly Crisis<R>[];
  /** How many cities of each color the board has. */
  readonly citiesPerColor?: Keyed<R, Color<R>, number>;
}

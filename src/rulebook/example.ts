import type { GameOptions } from '../game/options.js';
import type { Position } from '../game/position.js';
import type { Action } from '../model/action.js';
import type { Decision } from '../model/decision.js';
import type { EffectsByType, EffectType } from '../model/effect.js';
import type { RefusalCode } from '../model/refusal.js';
import type { RuleId } from '../model/rule-ids.js';
import type { Player, Removed, Table, Turn } from '../model/state.js';
import type { City, Color, Crisis, Keyed, RulesetId } from '../model/vocabulary.js';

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
export type PartialEffect = {
  [T in EffectType]: { readonly type: T } & Readonly<Partial<EffectsByType<RulesetId>[T]>>;
}[EffectType];

/** Some facts of a table. A list is given whole, `stations` in any order; a record has only the keys that matter. */
export interface Facts extends Partial<
  Pick<
    Table<RulesetId>,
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
    | 'outcome'
  >
> {
  /** What `decision` gives. */
  readonly decision?: Decision<RulesetId>;
  /** Whose turn it is. */
  readonly turn?: Partial<Pick<Turn<RulesetId>, 'number' | 'player' | 'actionsLeft'>>;
  /** Some of the players, by seat. */
  readonly players?: Readonly<Record<number, Partial<Player<RulesetId>>>>;
  /** What has left the game. */
  readonly removed?: Partial<Removed<RulesetId>>;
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
  readonly topLayers?: readonly (readonly City<RulesetId>[])[];
  /** For each card in the infection discard, oldest first, the cubes of its color in its city. */
  readonly revealedCubes?: readonly number[];
  /** The set from which the deck's crises were taken. */
  readonly crisisSet?: readonly Crisis<RulesetId>[];
  /** How many cities of each color the board has. */
  readonly citiesPerColor?: Keyed<RulesetId, Color<RulesetId>, number>;
}

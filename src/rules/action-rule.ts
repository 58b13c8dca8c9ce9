import type { FieldsOf } from '../model/action-fields.js';
import type { RuleId } from '../model/rule-ids.js';
import type {
  ActionOf,
  AnyAction,
  AnyActionType,
  AnyCity,
  AnyDecision,
  AnyReason,
  AnyTable,
} from '../model/wide.js';
import type { Game, Play } from './game.js';

/** What a game that is not over is waiting for. */
export type Waiting = Exclude<AnyDecision['kind'], 'over'>;

/** When an action is allowed, and what is said at any other moment. */
export interface Timing {
  readonly at: readonly Waiting[];
  refusal(game: Game, waiting: Waiting, type: AnyActionType): AnyReason;
}

/** One type of action. The referee sees to its timing and its cost, before `check` and `perform`. */
export interface ActionRule<T extends AnyActionType> {
  readonly fields: FieldsOf<T>;
  /** The rule that is broken by offering an event where a field takes a city card. */
  readonly cityCardRule?: RuleId;
  readonly timing: Timing;
  /** One of the turn's actions, or the event card of the same name. The default is nothing. */
  readonly cost?: 'action' | 'card';
  /** For an event that stays on the table: lays its card there, in place of discarding it. */
  lay?(play: Play, stored: boolean): void;
  /** The seat entitled to send it, or -1. The default is an event's holder, or else the current player. */
  sender?(table: AnyTable, action: ActionOf<T>): number;
  /** The card that it spends or moves, where no field names that card. */
  impliedCard?(game: Game, action: ActionOf<T>): AnyCity | undefined;
  check(game: Game, action: ActionOf<T>): AnyReason | undefined;
  /** Carries out an action that `check` accepts. */
  perform(play: Play, action: ActionOf<T>, sender: number): void;
  /** Adds to `out` every action that `check` accepts, once each. */
  list(game: Game, out: AnyAction[]): void;
}

export type AnyActionRule = ActionRule<AnyActionType>;

export type ActionRules = { readonly [T in AnyActionType]?: ActionRule<T> };

type Fieldless = { [T in AnyActionType]: { type: T } extends ActionOf<T> ? T : never }[AnyActionType];

/** The `list` of an action that has no fields. */
export function whenAllowed(type: Fieldless): AnyActionRule['list'] {
  return (game, out) => {
    const action = { type };
    if (!game.rules.actionRules[type].check(game, action)) out.push(action);
  };
}

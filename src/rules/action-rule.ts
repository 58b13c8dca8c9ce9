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
import type { Mark } from './actor.js';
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
  /** The rule that is broken by offering another card where a field takes a city card. */
  readonly cityCardRule?: RuleId;
  readonly timing: Timing;
  /** One of the turn's actions, or the event card of the same name. The default is nothing. */
  readonly cost?: 'action' | 'card';
  /** Whether it cures the disease that its `color` names. */
  readonly cures?: true;
  /** For an event that stays on the table: lays its card there, in place of discarding it. */
  lay?(play: Play, stored: boolean): void;
  /** The seat entitled to send it, or -1. The default is an event's holder, or else the current player. */
  sender?(game: Game, action: ActionOf<T>): number;
  /** The seat from whose hand it takes a card, where no field names that seat, or -1. */
  giver?(table: AnyTable, action: ActionOf<T>): number;
  /** The card that it spends or moves, where no field names that card. */
  impliedCard?(game: Game, action: ActionOf<T>): AnyCity | undefined;
  check(game: Game, action: ActionOf<T>): AnyReason | undefined;
  /** Carries out an action that `check` accepts. `mark` tells whose card an event was. */
  perform(play: Play, action: ActionOf<T>, sender: number, mark: Mark): void;
  /** Adds to `out` every action that `check` accepts, once each. */
  list(game: Game, out: AnyAction[]): void;
}

export type AnyActionRule = ActionRule<AnyActionType>;

export type ActionRules = { readonly [T in AnyActionType]?: ActionRule<T> };

export type Amendments = { readonly [T in AnyActionType]?: (rule: ActionRule<T>) => ActionRule<T> } & {
  /** Changes every action of the game. */
  readonly all?: (rule: AnyActionRule) => AnyActionRule;
};

export type Fieldless = { [T in AnyActionType]: { type: T } extends ActionOf<T> ? T : never }[AnyActionType];

/** The `list` of an action that has no fields. */
export function whenAllowed(type: Fieldless): AnyActionRule['list'] {
  return (game, out) => {
    const action = { type };
    if (!game.rules.actionRules[type].check(game, action)) out.push(action);
  };
}

/** A rule with one more condition, which is checked before its own. */
export function restricted<T extends AnyActionType>(
  rule: ActionRule<T>,
  need: ActionRule<T>['check'],
): ActionRule<T> {
  return {
    ...rule,
    check: (game, action) => need(game, action) ?? rule.check(game, action),
    list(game, out) {
      const start = out.length;
      rule.list(game, out);
      for (const action of out.splice(start)) if (!need(game, action as ActionOf<T>)) out.push(action);
    },
  };
}

/** Adds to `out` those of some actions that their rule accepts: the `list` of an action that has few forms. */
export function listAllowed(game: Game, actions: readonly AnyAction[], out: AnyAction[]): void {
  for (const action of actions)
    if (!game.rules.actionRules[action.type].check(game, action)) out.push(action);
}

/** For an optional part that must be given exactly when it is `needed`. */
export function needPart(
  action: AnyActionType,
  part: 'color' | 'city',
  given: unknown,
  needed: boolean,
  rule: RuleId,
): AnyReason | undefined {
  if (needed === (given !== undefined)) return undefined;
  return { code: needed ? 'part-needed' : 'part-unwanted', rule, params: { action, part } };
}

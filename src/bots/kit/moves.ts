// Tells the actions that move a pawn by their fields, and so names none of them.
import { FIELD_KINDS, type Fields } from '../../model/action-fields.js';
import { memo } from '../../model/collections.js';
import type { AnyAction, AnyCity } from '../../model/wide.js';
import type { AnyActionRule } from '../../rules/action-rule.js';
import type { Game, Rules } from '../../rules/game.js';

export type MoveAction = AnyAction & {
  readonly to: AnyCity;
  readonly pawn?: number;
  readonly passenger?: number;
};

export interface WayToMove {
  readonly rule: AnyActionRule;
  /** The card that a move takes from the hand, or shows. */
  fare(game: Game, move: AnyAction): AnyCity | undefined;
}

/** The moves that a player can make among a turn's actions. */
export const waysToMove = /* @__PURE__ */ memo((rules: Rules): readonly WayToMove[] =>
  rules.answers.action.filter(goesToCity).map((rule) => {
    const [field] =
      Object.entries(rule.fields as Fields).find(([, kind]) => FIELD_KINDS[kind].namesCards) ?? [];
    return {
      rule,
      fare: field ? (_, move) => Reflect.get(move, field) : (rule.impliedCard ?? (() => undefined)),
    };
  }),
);

function goesToCity({ fields, cost }: AnyActionRule): boolean {
  return (fields as Fields).to === 'city' && cost !== 'card';
}

/** Whether an action is a move of this pawn. An event is none. */
export function isMove(game: Game, action: AnyAction, pawn: number): action is MoveAction {
  return goesToCity(game.rules.actionRules[action.type]) && movedPawn(game, action as MoveAction) === pawn;
}

/** A move that takes a passenger counts as the passenger's. */
export function movedPawn({ table }: Game, { pawn, passenger }: MoveAction): number {
  return passenger ?? pawn ?? table.turn.player;
}

// From a plan's moves to single actions.
import type { AnyAction } from '../../model/wide.js';
import { actionOf } from '../compact/actions.js';
import type { Model } from '../compact/model.js';
import { Kind, kindOf, type Move, reveals, secondOf } from '../compact/move.js';
import { act } from '../compact/play.js';
import { firstStep } from '../compact/walk.js';

export function actionsOf(root: Model, moves: readonly Move[]): AnyAction[] {
  const model = root.clone();
  const actions: AnyAction[] = [];
  const queue = [...moves];
  for (let whole = queue.shift(); whole !== undefined; whole = queue.shift()) {
    const move = firstStep(model, whole);
    if (kindOf(whole) === Kind.Walk && secondOf(move) !== secondOf(whole)) queue.unshift(whole);
    actions.push(actionOf(model, move));
    if (!reveals(move)) act(model, move);
  }
  return actions;
}

// From a plan's moves to single actions.
import type { AnyAction } from '../../model/wide.js';
import { actionOf } from '../compact/actions.js';
import type { Model } from '../compact/model.js';
import { Kind, kindOf, type Move, reveals, secondOf } from '../compact/move.js';
import { act } from '../compact/play.js';
import { firstStep } from '../compact/walk.js';

/** One action of a plan, and the position that it is meant for. */
export interface Step {
  readonly model: Model;
  readonly move: Move;
}

export function stepsOf(root: Model, moves: readonly Move[]): Step[] {
  const model = root.clone();
  const steps: Step[] = [];
  const queue = [...moves];
  for (let whole = queue.shift(); whole !== undefined; whole = queue.shift()) {
    const move = firstStep(model, whole);
    if (kindOf(whole) === Kind.Walk && secondOf(move) !== secondOf(whole)) queue.unshift(whole);
    steps.push({ model: model.clone(), move });
    if (!reveals(move)) act(model, move);
  }
  return steps;
}

/** The actions that a player is shown: the draw is left out, unless it is all that there is. */
export function actionsOf(steps: readonly Step[]): AnyAction[] {
  const shown = steps.filter(({ move }, index) => index === 0 || move !== Kind.Continue);
  return shown.map(({ model, move }) => actionOf(model, move));
}

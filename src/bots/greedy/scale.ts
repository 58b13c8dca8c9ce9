// The scale on which the greedy bot scores. Doing nothing scores zero.
import type { ActionOf, AnyActionType } from '../../model/wide.js';
import type { Priorities } from './priorities.js';

/** What treating is worth, by the cubes in the city. */
export const TREATMENT = [0, 2, 5, 24];
export const CURE = 45;
export const AT_ONCE = 100;
export const NEVER = -100;
export const EVENT_CARD = 5;

/** How good each type of action looks right now. */
export type Scores = {
  readonly [T in AnyActionType]?: (action: ActionOf<T>, priorities: Priorities) => number;
};

/** The items that share the highest score. */
export function bestOf<T>(items: T[], scoreOf: (item: T) => number): T[] {
  if (items.length === 1) return items;
  const scores = items.map(scoreOf);
  const best = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, index) => scores[index] === best);
}

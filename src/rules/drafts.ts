// Through an immer draft, reading a list or even a `push` costs more than copying the list.
// In a Simulator these helpers return what they are given, and `tsup.config.ts` builds its rules that way.
import { current, isDraft, type Draft } from 'immer';

/** A part of the game for reading alone. */
export function peek<T>(part: T): Readonly<T> {
  return isDraft(part) ? current<T>(part as Draft<T>) : part;
}

/** The list as a plain array that may be edited. Under immer its items are then frozen, not drafts. */
export function editable<T>(list: T[]): T[] {
  if (isDraft(list)) return [...current<T[]>(list as Draft<T[]>)];
  return Object.isFrozen(list) ? [...list] : list;
}

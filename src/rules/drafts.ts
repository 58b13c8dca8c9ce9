// Through an immer draft, reading a list or even a `push` costs more than copying the list. These helpers
// copy under immer and work in place in a Simulator, so a list that they return must be assigned back.
import { current, isDraft, type Draft } from 'immer';

/** A part of the game for reading alone. */
export function peek<T>(part: T): Readonly<T> {
  return isDraft(part) ? current<T>(part as Draft<T>) : part;
}

/** The list as a plain array that may be edited. Under immer its items are then frozen, not drafts. */
export function editable<T>(list: T[]): T[] {
  return isDraft(list) ? [...peek(list)] : list;
}

/** The list with one more item on top. */
export function plus<T>(list: T[], item: T): T[] {
  const items = editable(list);
  items.push(item);
  return items;
}

/** The list less an item that it holds. */
export function without<T>(list: T[], item: T): T[] {
  const items = editable(list);
  for (let index = items.indexOf(item) + 1; index < items.length; index++)
    items[index - 1] = items[index] as T;
  items.pop();
  return items;
}

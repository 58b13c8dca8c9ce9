// These copy under immer and work in place in a Simulator, so the list that they return must be assigned back.
import { editable } from './drafts.js';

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

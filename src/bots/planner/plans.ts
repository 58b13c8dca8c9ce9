// How a way to go on is shown to a player.
import type { AnyAction, AnyTable } from '../../model/wide.js';
import { isBeforeDraw } from '../../rules/table.js';

/** Among how many of the best ways a plan that does something else is sought. */
const SHORTLIST = 16;

/** Whether a plan from a table runs up to the draw, and is not one answer. */
export function isMidTurn(table: AnyTable): boolean {
  return isBeforeDraw(table) && !table.forecast;
}

/** The draw is left out, unless it is all that there is. Between turns, the next decision is another question. */
export function planOf(table: AnyTable, actions: readonly AnyAction[]): AnyAction[] {
  return actions.filter(({ type }, index) => index === 0 || (isMidTurn(table) && type !== 'continue'));
}

/** The first of some ranked ways, then those that do something else than end in another city, then the rest. */
export function different<Way>(ways: readonly Way[], count: number, deedsOf: (way: Way) => unknown): Way[] {
  return [...new Set([...firstOfEach(ways.slice(0, SHORTLIST), deedsOf), ...ways])].slice(0, count);
}

export function firstOfEach<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[] {
  const keys = items.map(keyOf);
  return items.filter((_, index) => keys.indexOf(keys[index]) === index);
}

/** The caller may edit what it is given. */
export function copyOf(action: AnyAction): AnyAction {
  return JSON.parse(JSON.stringify(action));
}

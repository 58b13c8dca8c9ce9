import { choices, type Choice, type Choices, type ChoiceStart, type GameId, type Part } from 'pandemic-rules';
import type { Action, City, Table } from '../game/types';

export type Start = ChoiceStart<GameId>;

/** Options, each with the part that it answers: above all, those that have been picked so far. */
export type Trail = readonly (Omit<Choice<GameId>, 'next'> & { readonly part: Part; readonly next: Start })[];

/** The next real question from a start, or the action, with the answers that were `skipped` for want of a choice. */
export function ahead(table: Table, start: Start, skipped: Trail = []): Choices<GameId> & { skipped: Trail } {
  const step = choices(table, start);
  const open = optionsOf(step).filter(({ refusal }) => !refusal);
  const [first] = open;
  if (!first) return { ...step, skipped };
  if (open.length === 1) return ahead(table, first.next, [...skipped, first]);
  // The order of a cure's cards is no choice, if all of them go in.
  const whole = first.part === 'cards' && ahead(table, first.next, [...skipped, first]);
  const takesAll = whole && open.every(({ value }) => whole.skipped.some((each) => each.value === value));
  return takesAll ? whole : { ...step, skipped };
}

export function optionsOf(step: Choices<GameId>): Trail {
  return step.done ? [] : step.options.map((option) => ({ ...option, part: step.part }));
}

/** The city on the map that an action points at. */
export function targetOf(action: Action): City | undefined {
  if ('to' in action) return action.to;
  return 'city' in action ? action.city : undefined;
}

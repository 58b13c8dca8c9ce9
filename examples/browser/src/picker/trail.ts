import { choices, type Choice, type Choices, type ChoiceStart, type GameId, type Part } from 'pandemic-rules';
import type { Action, City, Table } from '../game/types';

export type Start = ChoiceStart<GameId>;

/** Options, each with the part that it answers: above all, those that have been picked so far. */
export type Trail = readonly (Omit<Choice<GameId>, 'next'> & { readonly part: Part; readonly next: Start })[];

/** The next real question from a start, or the action: a part with one open option needs no asking. */
export function ahead(table: Table, start: Start): Choices<GameId> {
  const step = choices(table, start);
  const [only, other] = optionsOf(step).filter(({ refusal }) => !refusal);
  return only && !other ? ahead(table, only.next) : step;
}

export function optionsOf(step: Choices<GameId>): Trail {
  return step.done ? [] : step.options.map((option) => ({ ...option, part: step.part }));
}

/** The city on the map that an action points at. */
export function targetOf(action: Action): City | undefined {
  if ('to' in action) return action.to;
  return 'city' in action ? action.city : undefined;
}

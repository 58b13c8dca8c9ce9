import { shapeFault } from '../../engine/action-shape.js';
import { messageOf } from '../../engine/messages.js';
import { LONGEST_LIST } from '../../model/action-fields.js';
import { InvalidInputError } from '../../model/errors.js';
import { isRecord } from '../../model/guards.js';
import type { AnyAction, AnyCity } from '../../model/wide.js';
import { widestRules } from '../../rulesets/widest.js';

/** The texts in a value, as far down as a cube's city lies in an action. */
function textsIn(value: unknown, depth = 3): string[] {
  if (typeof value === 'string') return [value];
  const items = Array.isArray(value) ? value : isRecord(value) ? Object.values(value) : [];
  return depth > 0 ? items.slice(0, LONGEST_LIST).flatMap((item) => textsIn(item, depth - 1)) : [];
}

/** Refuses a value that is no action in any game. One that is merely illegal still has words. */
export function requireAction(action: AnyAction, seats: number, isCity: (id: string) => boolean): void {
  const everything = widestRules('custom');
  const cities = textsIn(action).filter(isCity) as AnyCity[];
  const rules = {
    ...everything,
    actions: everything.actions.filter((type) => type === action?.type),
    cities,
    infectionCards: [...cities, ...everything.infectionCards],
  };
  const fault = shapeFault(action, rules, seats);
  if (fault) throw new InvalidInputError('invalid-action', '', messageOf(fault));
}

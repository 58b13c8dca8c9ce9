import { malformed, shapeFault } from '../../engine/action-shape.js';
import { messageOf } from '../../engine/messages.js';
import { InvalidInputError } from '../../model/errors.js';
import type { AnyAction, AnyReason } from '../../model/wide.js';
import { widestRules } from '../../rulesets/widest.js';
import { partsOf, slotsOf, type Slot } from '../notation/grammar.js';

type IsCity = (id: string) => boolean;

/** The rules of every game take any text for a city, so this looks at each. */
function* strangers(
  slots: readonly Slot[],
  record: object,
  isCity: IsCity,
  at: string[] = [],
): Generator<AnyReason> {
  for (const { field, fields, of, expected, list } of slots) {
    for (const [index, found] of [Reflect.get(record, field) ?? []].flat().entries()) {
      const path = [...at, field, ...(list ? [String(index)] : [])];
      if (fields) yield* strangers(slotsOf(fields), found, isCity, path);
      else if (of?.hasCities && !isCity(found) && !of.ids(widestRules('custom')).includes(found)) {
        yield malformed({ path, expected, found });
      }
    }
  }
}

/** Refuses a value that is no action in any game. One that is merely illegal still has words. */
export function requireAction(action: AnyAction, seats: number, isCity: IsCity): void {
  const shape = shapeFault(action, widestRules('custom'), seats);
  const [fault] = shape ? [shape] : strangers(partsOf(action.type), action, isCity);
  if (fault) throw new InvalidInputError('invalid-action', '', messageOf(fault));
}

// Reads a line exactly as `formatMove` writes it. Its ids are then never taken for names, on any board.
import { LONGEST_LIST, valuesOf } from '../../model/action-fields.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { AnyAction } from '../../model/wide.js';
import type { Rules } from '../../rules/game.js';
import { wordFor } from './format.js';
import { partsOf, slotsOf, type Slot } from './grammar.js';

type Words = readonly string[];

/** The value, or the item of a list, that `words` spell. */
function valueOf(rules: Rules, slot: Slot, words: Words): unknown {
  if (slot.fields) return fieldsOf(rules, slotsOf(slot.fields), words);
  return valuesOf(slot.kind, rules, MOST_PLAYERS).find((value) => wordFor(slot, value) === words[0]);
}

/** The fields that `words` give to `slots`, if they fit them with none left over. A list is as short as it can be. */
function fieldsOf(rules: Rules, slots: readonly Slot[], words: Words): object | undefined {
  const [slot, ...later] = slots;
  if (!slot) return words.length === 0 ? {} : undefined;
  const without = (slot.optional || slot.list) && fieldsOf(rules, later, words);
  if (without) return slot.list ? { [slot.field]: [], ...without } : without;
  if (slot.cued && words[0] !== slot.cue) return undefined;
  const width = slot.fields ? slotsOf(slot.fields).length : 1;
  const values: unknown[] = [];
  let rest = words.slice(slot.cued ? 1 : 0);
  while (values.length < (slot.list ? LONGEST_LIST : 1)) {
    const value = valueOf(rules, slot, rest.slice(0, width));
    if (value === undefined) break;
    values.push(value);
    rest = rest.slice(width);
    const others = fieldsOf(rules, later, rest);
    if (others) return { [slot.field]: slot.list ? values : value, ...others };
  }
  return undefined;
}

export function readNotation(rules: Rules, text: string): AnyAction | undefined {
  const [first, ...words] = text.trim().split(' ');
  const type = rules.actions.find((each) => each === first);
  const fields = type && fieldsOf(rules, partsOf(type, rules), words);
  return fields && ({ type, ...fields } as AnyAction);
}

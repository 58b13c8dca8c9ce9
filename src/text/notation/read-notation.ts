// Reads a line exactly as `formatMove` writes it. Its ids are then never taken for names, on any board.
import { LONGEST_LIST } from '../../model/action-fields.js';
import type { AnyAction } from '../../model/wide.js';
import type { Dictionary } from './dictionary.js';
import { wordFor } from './format.js';
import { listsCubes, SLOTS, type Slot, type Value } from './grammar.js';

function valueOf(dictionary: Dictionary, slot: Slot, word: string | undefined): Value | undefined {
  return dictionary[slot.kind].values.find((value) => wordFor(slot, value) === word);
}

/** The fields that `words` give to `slots`, if they fit them with none left over. */
function fieldsOf(
  dictionary: Dictionary,
  slots: readonly Slot[],
  words: readonly string[],
): object | undefined {
  const [slot, ...later] = slots;
  if (!slot) return words.length === 0 ? {} : undefined;
  const without = slot.count && fieldsOf(dictionary, later, words);
  if (without) return slot.count === 'list' ? { [slot.field]: [], ...without } : without;
  if (slot.cued && words[0] !== slot.cue) return undefined;
  const rest = words.slice(slot.cued ? 1 : 0);
  const values: Value[] = [];
  for (const word of rest.slice(0, slot.count === 'list' ? LONGEST_LIST : 1)) {
    const value = valueOf(dictionary, slot, word);
    if (value === undefined) break;
    values.push(value);
    const others = fieldsOf(dictionary, later, rest.slice(values.length));
    if (others) return { [slot.field]: slot.count === 'list' ? values : value, ...others };
  }
  return undefined;
}

/** Cubes are written as pairs of a city and a color. */
function cubesOf(
  dictionary: Dictionary,
  slots: readonly Slot[],
  words: readonly string[],
): object | undefined {
  const pair = slots.map(({ field, kind }) => ({ field, kind }));
  const cubes = Array.from({ length: Math.ceil(words.length / 2) }, (_, at) =>
    fieldsOf(dictionary, pair, words.slice(2 * at, 2 * at + 2)),
  );
  return cubes.length <= LONGEST_LIST && cubes.every(Boolean) ? { cubes } : undefined;
}

export function readNotation(dictionary: Dictionary, text: string): AnyAction | undefined {
  const [first, ...words] = text.trim().split(' ');
  const type = dictionary.ruleset.actions.find((each) => each === first);
  const fields = type && (listsCubes(type) ? cubesOf : fieldsOf)(dictionary, SLOTS[type], words);
  return fields && ({ type, ...fields } as AnyAction);
}

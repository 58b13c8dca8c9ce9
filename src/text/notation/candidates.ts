// The actions that could be made from the names in a text. Writing each one out then shows which the text is.
import type { AnyAction, AnyActionType } from '../../model/wide.js';
import { listsCubes, SLOTS, type Kind, type Slot, type Value } from './grammar.js';

/** The ids and seats that a text names. Some may be chance likenesses, such as a city called "Card". */
export interface Mentions {
  /** All of a kind, each once. */
  all(kind: Kind): readonly Value[];
  /** The lists that those of a kind could form. */
  lists(kind: Kind): readonly (readonly Value[])[];
}

/** Rapid Vaccine Deployment takes the most. */
const MOST_CUBES = 5;

/** Every list that has each of `cities` at least once, in order, and at most `most` items. */
function repeats(cities: readonly Value[], most: number): Value[][] {
  const [first, ...rest] = cities;
  if (first === undefined) return [[]];
  return Array.from({ length: Math.max(0, most - rest.length) }, (_, extra) =>
    repeats(rest, most - extra - 1).map((others) => [...Array<Value>(extra + 1).fill(first), ...others]),
  ).flat();
}

/** Two cubes can be of any colors, and more than two are of one. */
function cubeLists(mentions: Mentions): object[][] {
  const colors = mentions.all('color');
  return mentions
    .lists('city')
    .flatMap((run) => repeats(run, MOST_CUBES))
    .flatMap((cities) =>
      colors.flatMap((color) =>
        (cities.length === 2 ? colors : [color]).map((second) =>
          cities.map((city, index) => ({ city, color: index === 0 ? color : second })),
        ),
      ),
    );
}

function fieldOptions({ field, kind, count }: Slot, mentions: Mentions): object[] {
  const values = count === 'list' ? mentions.lists(kind) : mentions.all(kind);
  return [...(count === 'optional' ? [{}] : []), ...values.map((value) => ({ [field]: value }))];
}

export function candidates(type: AnyActionType, mentions: Mentions): AnyAction[] {
  const parts = listsCubes(type)
    ? [cubeLists(mentions).map((cubes) => ({ cubes }))]
    : SLOTS[type].map((slot) => fieldOptions(slot, mentions));
  const actions = parts.reduce<object[]>(
    (starts, options) => starts.flatMap((start) => options.map((option) => ({ ...start, ...option }))),
    [{ type }],
  );
  return actions as AnyAction[];
}

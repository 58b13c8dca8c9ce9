// Which ids and seats a label may name. Some are chance likenesses, such as a city called "Card".
import type { FieldKind } from '../../model/action-fields.js';
import { memo } from '../../model/collections.js';
import type { Dictionary, Names } from './dictionary.js';
import { spaced } from './fold.js';
import type { Value } from './grammar.js';

export interface Mentions {
  /** The values of a kind that the text names. */
  values(kind: FieldKind): readonly Value[];
  /** How often it names one, which no list in it can exceed. */
  count(kind: FieldKind): number;
}

/** A label names fewer, even with likenesses. Pairs and triples of many more would be slow to try. */
const MOST_VALUES = 24;

/** What grammar leaves of a name: French changes the article of "Le Caire", and German adds endings. */
function stemOf(name: string): string {
  return spaced(name).replace(/^ \p{sc=Latin}{1,3}(?= \p{L}{2})/u, '');
}

const stemsOf = /* @__PURE__ */ memo(({ values, shown }: Names) =>
  values.map((value) => ({ value, stem: stemOf(shown(value)).trimEnd() })),
);

export function mentionsIn(dictionary: Dictionary, text: string): Mentions {
  const words = spaced(text);
  // A value with no name, such as a number or the samples of a cure, may be meant by any words.
  const found = memo((names: Names) =>
    stemsOf(names)
      .filter(({ stem }) => words.includes(stem))
      .sort((a, b) => b.stem.length - a.stem.length)
      .slice(0, MOST_VALUES)
      .map(({ value, stem }) => ({ value, times: stem ? words.split(stem).length - 1 : 1 })),
  );
  return {
    values: (kind) => found(dictionary.names(kind)).map(({ value }) => value),
    count: (kind) => found(dictionary.names(kind)).reduce((total, { times }) => total + times, 0),
  };
}

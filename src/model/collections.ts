/** A function that computes each key's value once. `context` must be the same whenever the key is. */
export function memo<K, V extends object, C = void>(
  make: (key: K, context: C) => V,
): (key: K, context: C) => V {
  const values = new Map<K, V>();
  // Most callers ask for one key many times running, and comparing is cheaper than hashing.
  let lastKey: K | undefined;
  let last: V | undefined;
  return (key, context) => {
    if (last !== undefined && key === lastKey) return last;
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = make(key, context)));
    lastKey = key;
    return (last = value);
  };
}

/** Built key by key, a large record would become a V8 dictionary, which is a hundred times slower to copy. */
export function recordOf<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): { [P in K]?: V } {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as { [P in K]?: V };
}

/** The multiset difference: a copy of `list` without one occurrence of each of `taken`. */
export function difference<T>(list: readonly T[], taken: readonly unknown[]): T[] {
  const rest = [...list];
  for (const item of taken) {
    const index = rest.findIndex((other) => other === item);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Every way to pick `size` of `items`, each in the order of `items`. */
export function combinations<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  return items.flatMap((first, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/** Every order of `items`. Sorted items give sorted orders. */
export function permutations<T>(items: readonly T[]): T[][] {
  return indexOrders(items.length).map((indices) => indices.map((index) => items[index] as T));
}

const indexOrders = memo((length: number): number[][] => {
  if (length === 0) return [[]];
  const firsts = Array.from({ length }, (_, first) => first);
  return firsts.flatMap((first) =>
    indexOrders(length - 1).map((rest) => [
      first,
      ...rest.map((index) => (index < first ? index : index + 1)),
    ]),
  );
});

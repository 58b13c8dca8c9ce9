/** A function that computes each key's value once, and keeps it only as long as the key lives. */
export function memo<K extends object, V extends object>(make: (key: K) => V): (key: K) => V {
  const values = new WeakMap<K, V>();
  return (key) => {
    let value = values.get(key);
    if (value === undefined) values.set(key, (value = make(key)));
    return value;
  };
}

/** Built key by key, a large record would become a V8 dictionary, which is a hundred times slower to copy. */
export function recordOf<K extends string, V>(keys: readonly K[], valueOf: (key: K) => V): { [P in K]?: V } {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as { [P in K]?: V };
}

/** Takes an item out of a list that holds it. */
export function remove<T>(list: T[], item: T): void {
  // Several times as fast as `splice`, which builds a list of what it takes.
  for (let index = list.indexOf(item) + 1; index < list.length; index++) list[index - 1] = list[index]!;
  list.pop();
}

/** The multiset difference: a copy of `list` without one occurrence of each of `taken`. */
export function difference<T>(list: readonly T[], taken: readonly unknown[]): T[] {
  const rest: unknown[] = [...list];
  for (const item of taken) if (rest.includes(item)) remove(rest, item);
  return rest as T[];
}

/** The first occurrence of each item. */
export function distinct<T>(items: readonly T[]): T[] {
  return [...new Set(items)];
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Every way to pick `size` of `items`, each in the order of `items`. */
export function combinations<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]];
  if (size > items.length) return [];
  return items.flatMap((first, index) =>
    combinations(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]),
  );
}

/** Every order of `items`. Sorted items give sorted orders. */
export function permutations<T>(items: readonly T[]): T[][] {
  const orders: T[][] = [];
  const fillFrom = (place: number, order: T[]): void => {
    if (place >= order.length - 1) return void orders.push(order);
    fillFrom(place + 1, order);
    // Each swap brings the next item to the front, and leaves the rest in their order.
    for (let other = place + 1, next = order; other < order.length; other++) {
      next = next.slice();
      next[other] = next[place]!;
      next[place] = order[other]!;
      fillFrom(place + 1, next);
    }
  };
  fillFrom(0, [...items]);
  return orders;
}

/** The first answer that any item gives. */
export function firstOf<T, A>(items: readonly T[], ask: (item: T) => A | undefined): A | undefined {
  for (const item of items) {
    const answer = ask(item);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

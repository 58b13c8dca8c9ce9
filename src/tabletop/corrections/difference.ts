// How two positions differ. It knows shapes and no field, so a new box needs nothing here.
import { distinct } from '../../model/collections.js';
import type { Change } from '../../model/correction.js';
import { isRecord } from '../../model/guards.js';
import { childOf, isSame } from './paths.js';

type Cards = readonly string[];

/** The changes that turn `from` into `to`, in the order in which they apply. */
export function changesBetween(from: unknown, to: unknown, path = ''): Change[] {
  if (isSame(from, to)) return [];
  if (isCards(from) && isCards(to)) return listChanges(from, to, path, (a, b) => Number(a === b));
  if (isLayers(from) && isLayers(to)) return layerChanges(from, to, path);
  const isRow = Array.isArray(from) && Array.isArray(to) && from.length === to.length && from.every(isRecord);
  if (!isRow && ![from, to].every((side) => side === undefined || isRecord(side)))
    return [{ path, ...(from !== undefined && { from }), ...(to !== undefined && { to }) }];
  return distinct([from, to].flatMap((side) => Object.keys(side ?? {}))).flatMap((key) =>
    changesBetween(childOf(from, key), childOf(to, key), path ? `${path}.${key}` : key),
  );
}

/** A list with repeats changes as a whole, since an id would not say which copy is meant. */
function isCards(value: unknown): value is Cards {
  return (
    Array.isArray(value) &&
    value.every((item) => typeof item === 'string') &&
    new Set(value).size === value.length
  );
}

/** A card is in one layer only, which tells layers from other lists of lists, such as a board's links. */
function isLayers(value: unknown): value is readonly Cards[] {
  return Array.isArray(value) && value.every(Array.isArray) && isCards(value.flat());
}

/** A layer is the same one as long as it keeps a card. Its order means nothing. */
function layerChanges(from: readonly Cards[], to: readonly Cards[], path: string): Change[] {
  const moved = from.flat().length - Math.max(...from.map((layer) => layer.length));
  if (to.length === 1 && moved > 1 && isSame(to[0], from.flat().sort())) return [{ path, shuffled: true }];
  const shared = (a: Cards, b: Cards): number => a.filter((card) => b.includes(card)).length;
  const within = pairsOf(from, to, shared).flatMap(([old, now]): Change[] => {
    const [a, b, layer] = [from[old]!, to[now]!, `${path}.${old}`];
    return [
      ...a.filter((card) => !b.includes(card)).map((remove) => ({ path: layer, remove })),
      ...b.filter((card) => !a.includes(card)).map((add) => ({ path: layer, add })),
    ];
  });
  return [...within, ...listChanges(from, to, path, shared)];
}

type Likeness<T> = (a: T, b: T) => number;
type Pair = readonly [old: number, now: number];

/** Takes out the items that have no partner, and then puts in the new ones. */
function listChanges<T extends string | Cards>(
  from: readonly T[],
  to: readonly T[],
  path: string,
  likeness: Likeness<T>,
): Change[] {
  const pairs = pairsOf(from, to, likeness);
  const lastKept = pairs.at(-1)?.[1] ?? -1;
  return [
    ...from.flatMap((remove, index) => (pairs.some(([old]) => old === index) ? [] : { path, remove })),
    ...to.flatMap((add, at) =>
      pairs.some(([, now]) => now === at) ? [] : { path, add, ...(at < lastKept && { at }) },
    ),
  ];
}

/** The heaviest common subsequence, as pairs of indexes. */
function pairsOf<T>(from: readonly T[], to: readonly T[], likeness: Likeness<T>): Pair[] {
  const none = { weight: 0, pairs: [] as Pair[] };
  let above = to.map(() => none);
  for (const [old, a] of from.entries()) {
    const row: typeof above = [];
    for (const [now, b] of to.entries()) {
      const [gain, corner] = [likeness(a, b), above[now - 1] ?? none];
      const paired =
        gain > 0 ? { weight: corner.weight + gain, pairs: [...corner.pairs, [old, now] as const] } : none;
      row.push(
        [above[now]!, row[now - 1] ?? none, paired].reduce((best, each) =>
          each.weight > best.weight ? each : best,
        ),
      );
    }
    above = row;
  }
  return above.at(-1)?.pairs ?? [];
}

// Reads and writes plain JSON by a path such as `players.0.hand`.
import { isRecord } from '../../model/guards.js';

export type Json = Record<string, unknown>;

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return a === b;
  const keys = Object.keys(a);
  return (
    Array.isArray(a) === Array.isArray(b) &&
    keys.length === Object.keys(b).length &&
    keys.every((key) => isSame(childOf(a, key), childOf(b, key)))
  );
}

/** A city of a custom board may be called `constructor`, so nothing inherited counts. */
export function childOf(parent: unknown, key: string): unknown {
  const isOwn =
    typeof parent === 'object' && parent !== null && Object.prototype.propertyIsEnumerable.call(parent, key);
  return isOwn ? (parent as Json)[key] : undefined;
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce(childOf, root);
}

/** The list at a path, or an empty one if there is none. */
export function listAt<T = string>(root: unknown, path: string): T[] {
  const list = valueAt(root, path);
  return Array.isArray(list) ? list : [];
}

/**
 * A copy of `root` with another value at a path. It makes the objects on the way, and undefined deletes the
 * value together with any object that is left empty.
 */
export function withValue<T>(root: T, path: string, value: unknown): T {
  return (put(root, path.split('.'), value) ?? {}) as T;
}

function put(parent: unknown, [key, ...rest]: readonly string[], value: unknown): unknown {
  if (key === undefined) return value;
  const child = put(childOf(parent, key), rest, value);
  if (Array.isArray(parent) && childOf(parent, key) !== undefined) return parent.with(Number(key), child);
  const fields = Object.entries({ ...(isRecord(parent) && parent), [key]: child });
  const kept = fields.filter(([, field]) => field !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

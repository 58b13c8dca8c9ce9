/** An editable copy, as a save file or a network would give it back. */
export function thaw<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** Every object and array in a value, itself included. */
export function objectsIn(value: unknown, found = new Set<object>()): Set<object> {
  if (typeof value !== 'object' || value === null) return found;
  found.add(value);
  for (const part of Object.values(value)) objectsIn(part, found);
  return found;
}

/** What a function throws. Fails if it returns. */
export function errorOf(run: () => unknown): unknown {
  try {
    run();
  } catch (error) {
    return error;
  }
  throw new Error('Expected an error, but none was thrown');
}

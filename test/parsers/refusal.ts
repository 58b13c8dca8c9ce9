import { InvalidInputError } from 'pandemic-rules';
import { expect } from 'vitest';

/** The error that `read` must throw. */
export function refusal(read: () => unknown): InvalidInputError {
  try {
    read();
  } catch (error) {
    if (error instanceof InvalidInputError) return error;
    throw error;
  }
  throw new Error('The input was accepted');
}

/** Expects a refusal whose message begins with its path and holds `cause`. */
export function expectRefusal(read: () => unknown, code: string, path: string, cause: string) {
  const error = refusal(read);
  expect({ code: error.code, path: error.path, message: error.message }).toEqual({
    code,
    path,
    message: expect.stringContaining(cause),
  });
  expect(error.message.startsWith(path)).toBe(true);
}

/** An editable copy, as a save would hold it. */
export function thawed(value: unknown) {
  return JSON.parse(JSON.stringify(value));
}

/** A copy with the value at each dotted path replaced or, for `undefined`, deleted. */
export function edited(value: unknown, changes: Record<string, unknown>) {
  const copy = thawed(value);
  for (const [path, replacement] of Object.entries(changes)) {
    const keys = path.split('.');
    const last = keys.pop()!;
    const parent = keys.reduce((part, key) => part[key], copy);
    if (replacement === undefined && Array.isArray(parent)) parent.splice(Number(last), 1);
    else if (replacement === undefined) delete parent[last];
    else parent[last] = replacement;
  }
  return copy;
}

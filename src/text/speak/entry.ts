import { InvalidInputError } from '../../model/errors.js';
import { quote } from '../../model/quote.js';

/** An entry of a phrasebook. Callers without types get an error for an unknown key, never "undefined". */
export function entry<T extends object, K extends keyof T>(entries: T, key: K, path = 'id'): T[K] {
  if (typeof key === 'string' && Object.hasOwn(entries, key)) return entries[key];
  throw new InvalidInputError('invalid-argument', path, `there are no words for ${quote(key)}`);
}

/** Refuses an argument, with its place and what should have been there. */
export function refuseArgument(path: string, expected: string, found: unknown): never {
  throw new InvalidInputError('invalid-argument', path, `expected ${expected}, but found ${quote(found)}`);
}

/** Refuses anything but an object whose keys are among `keys`. */
export function requireKeys(value: unknown, path: string, keys: readonly string[]): void {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    refuseArgument(path, 'an object', value);
  }
  const unknown = Object.keys(value).find((key) => !keys.includes(key));
  if (unknown !== undefined) refuseArgument(path, `only ${keys.join(', ')}`, unknown);
}

import { InvalidInputError } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { quote } from '../model/quote.js';
import type { Reason } from '../model/refusal.js';
import type { Refusals } from './phrasebook.js';

/** An entry of a phrasebook. Callers without types get an error for an unknown key, never "undefined". */
export function entry<T extends object, K extends keyof T>(entries: T, key: K, path = 'id'): T[K] {
  if (typeof key === 'string' && Object.hasOwn(entries, key)) return entries[key];
  throw new InvalidInputError('invalid-argument', path, `there are no words for ${quote(key)}`);
}

/** Words `subject` by the entry for its own type. The compiler cannot pair the two, so it is told here. */
export function say<K extends string, Rest extends unknown[]>(
  sentences: Readonly<Record<K, (subject: never, ...rest: Rest) => string>>,
  [path, key]: readonly [path: string, key: K],
  subject: object,
  ...rest: Rest
): string {
  return entry(sentences, key, path)(subject as never, ...rest);
}

export function sayRefusal(refusals: Refusals, reason: Reason): string {
  const sentence = entry(refusals, reason?.code, 'refusal.code');
  if (isRecord(reason.params)) return sentence(reason.params as never);
  throw new InvalidInputError(
    'invalid-argument',
    'refusal.params',
    `expected the params that check gave, but found ${quote(reason.params)}`,
  );
}

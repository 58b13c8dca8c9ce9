// Building blocks for valibot schemas. Each message says what was expected, and `conform` adds what was found.
import * as v from 'valibot';
import { InvalidInputError, type InputErrorCode } from '../model/errors.js';
import { isRecord } from '../model/guards.js';
import { printable, quote } from '../model/quote.js';

export type Schema<T> = v.GenericSchema<unknown, T>;

/** Longer lists of ids or keys are not spelt out in a message. */
const LONGEST_HINT = 12;

export function whole(least: number, most: number): Schema<number> {
  const expected = `a whole number from ${least} to ${most}`;
  return v.pipe(
    v.number(expected),
    v.integer(expected),
    v.minValue(least, expected),
    v.maxValue(most, expected),
  );
}

export function exactly<N extends number>(number: N): Schema<N> {
  return v.literal(number, String(number));
}

export function flag(): Schema<boolean> {
  return v.boolean('true or false');
}

export function oneOf<T extends string>(ids: readonly T[], what: string): Schema<T> {
  const hint = ids.length > LONGEST_HINT ? '' : ` (${ids.join(', ') || 'there is none'})`;
  return v.picklist(ids, what + hint);
}

export function list<T>(item: Schema<T>, least: number, most: number): Schema<T[]> {
  const from = least === 0 ? 'at most ' : least < most ? `${least} to ` : '';
  const expected = `a list of ${from}${most}`;
  return v.pipe(
    // Valibot keeps an issue for every bad item, so a list that is too long is refused before any is read.
    v.custom<unknown>((value) => Array.isArray(value) && value.length <= most, expected),
    v.array(item, expected),
    v.minLength(least, expected),
    v.maxLength(most, expected),
  );
}

/** An object with these keys and no other. */
export function object<E extends v.ObjectEntries>(entries: E): v.StrictObjectSchema<E, string> {
  const keys = Object.keys(entries);
  return v.strictObject(
    entries,
    keys.length > 2 * LONGEST_HINT ? 'an object' : `an object (${keys.join(', ')})`,
  );
}

/** Valibot alone would take an empty list for an object whose keys are all optional. */
export function noList<T>(schema: Schema<T>): Schema<T> {
  return v.pipe(v.custom<unknown>(isRecord, 'an object'), schema);
}

/** An object with any of these keys. */
export function sparse<E extends v.ObjectEntries>(
  entries: E,
): Schema<Partial<v.InferOutput<v.ObjectSchema<E, undefined>>>> {
  return noList(v.partial(object(entries)) as Schema<unknown>) as ReturnType<typeof sparse<E>>;
}

/** An object with a key for each of some ids, such as cities or colors. */
export function keyed<K extends string, T>(keys: readonly K[], value: Schema<T>): Schema<{ [P in K]?: T }> {
  return object(v.entriesFromList(keys, value)) as Schema<unknown> as Schema<{ [P in K]?: T }>;
}

/** Parses a `plainCopy`, or throws for its first fault. `at` is the path of the value within a larger input. */
export function conform<T>(schema: Schema<T>, value: unknown, code: InputErrorCode, at: string[] = []): T {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  // A misspelt key is both unknown and missing, and the first tells more.
  const issue = result.issues.find(isUnknownKey) ?? result.issues[0];
  const steps = issue.path ?? [];
  // Valibot reads a list as an object with odd keys, where the fault is the list itself.
  const listed = steps.findIndex(({ type, input }) => type === 'object' && Array.isArray(input));
  const keys = steps.slice(0, listed < 0 ? undefined : listed).map(({ key }) => printable(String(key)));
  const problem = listed < 0 ? problemOf(issue) : 'expected an object, but found a list';
  throw new InvalidInputError(code, [...at, ...keys].join('.'), problem);
}

function isUnknownKey(issue: v.BaseIssue<unknown>): boolean {
  return issue.type === 'strict_object' && issue.expected === 'never';
}

function problemOf(issue: v.BaseIssue<unknown>): string {
  if (isUnknownKey(issue)) return `is not a key of ${issue.message.replace('an object', 'this object')}`;
  if (issue.path && issue.input === undefined) return 'is missing';
  const found = Array.isArray(issue.input) ? `a list of ${issue.input.length}` : quote(issue.input);
  return `expected ${issue.message}, but found ${found}`;
}

import { InvalidInputError, RulesError, type InputErrorCode } from '../model/errors.js';
import { printable } from '../model/quote.js';
import { DEEPEST, MOST_VALUES } from './limits.js';

export interface CopyOptions {
  readonly mostValues?: number;
  /** The path of the input within a larger one. */
  readonly at?: readonly string[];
  /** Copies the top level alone, for a caller that reads a large input a piece at a time. */
  readonly shallow?: boolean;
}

/**
 * A private copy of untrusted data, so that a schema never meets a cycle, a getter, an inherited key or a
 * huge list. Objects in the copy have no prototype, and keys set to `undefined` are left out.
 */
export function plainCopy(input: unknown, code: InputErrorCode, options: CopyOptions = {}): unknown {
  const { mostValues = MOST_VALUES, at = [], shallow = false } = options;
  const path: string[] = [];
  let values = 0;

  const refuse = (kind: InputErrorCode, problem: string, cause?: unknown): InvalidInputError =>
    new InvalidInputError(kind, [...at, ...path].map(printable).join('.'), problem, { cause });

  function copyAt(parent: object, key: string | number): unknown {
    path.push(String(key));
    const child = copy(Reflect.get(parent, key));
    path.pop();
    return child;
  }

  function count(more: number): void {
    values += more;
    if (values > mostValues)
      throw refuse('input-too-large', `the input holds more than ${mostValues} values`);
  }

  function copy(value: unknown): unknown {
    // JSON has no -0, so it would not survive a save.
    if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value;
    if (shallow && path.length > 0) return value;
    if (path.length >= DEEPEST) throw refuse('input-too-large', `the input nests more than ${DEEPEST} deep`);
    if (Array.isArray(value)) {
      count(value.length);
      return Array.from({ length: value.length }, (_, index) => copyAt(value, index));
    }
    const tag = Object.prototype.toString.call(value);
    if (tag !== '[object Object]') throw refuse(code, `expected plain data, but found ${printable(tag)}`);
    const keys = Object.keys(value);
    count(keys.length);
    const record: Record<string, unknown> = Object.create(null);
    for (const key of keys) {
      const child = copyAt(value, key);
      if (child !== undefined) record[key] = child;
    }
    return record;
  }

  try {
    return copy(input);
  } catch (error) {
    throw error instanceof RulesError ? error : refuse(code, 'could not be read', error);
  }
}

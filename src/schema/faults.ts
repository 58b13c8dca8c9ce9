import { InvalidInputError, type InputErrorCode } from '../model/errors.js';

/** Contradictions, found lazily: only the first is ever taken, so each check may assume that those before it hold. */
export type Faults = Generator<readonly [path: string, problem: string], void>;

/** `at` is the path of the checked value within a larger input. */
export function refuseFirst(code: InputErrorCode, faults: Faults, at: readonly string[] = []): void {
  for (const [path, problem] of faults) throw new InvalidInputError(code, [...at, path].join('.'), problem);
}

/** An id, and where the input has it. */
export interface Place<T extends string = string> {
  readonly path: string;
  readonly id: T;
}

export function placesOf<T extends string>(path: string, ids: readonly T[]): Place<T>[] {
  return ids.map((id, index) => ({ path: `${path}.${index}`, id }));
}

export function* repeats(places: readonly Place[]): Faults {
  const first = new Map<string, string>();
  for (const { path, id } of places) {
    if (first.has(id)) yield [path, `"${id}" is also at ${first.get(id)}`];
    first.set(id, path);
  }
}

export function* seatFaults(path: string, seat: number, seats: number): Faults {
  if (seat >= seats) yield [path, `there is no seat ${seat} among ${seats} players`];
}

/** The path and the problem of an error, for a value that lies at `at` within a larger input. */
export function locate({ path, message }: InvalidInputError, at: string): { path: string; problem: string } {
  return path
    ? { path: `${at}.${path}`, problem: message.slice(`${path}: `.length) }
    : { path: at, problem: message };
}

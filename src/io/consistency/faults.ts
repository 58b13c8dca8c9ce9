import { InvalidInputError, type InputErrorCode } from '../../model/errors.js';

/** Contradictions, found lazily: only the first is ever taken, so each check may assume that those before it hold. */
export type Faults = Generator<readonly [path: string, problem: string], void>;

export function refuseFirst(code: InputErrorCode, faults: Faults): void {
  for (const [path, problem] of faults) throw new InvalidInputError(code, path, problem);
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

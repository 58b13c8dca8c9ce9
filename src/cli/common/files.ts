// Reading a user's file, with a sentence for each way in which that can fail.
import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { isMistake, UsageError } from './mistakes.js';

/** Far above any file that the library accepts, so that a film picked by mistake is not read into memory. */
const MOST_BYTES = 100_000_000;

/** Runs `job`, and turns what the library or the file system refuses into a sentence that begins with `what`. */
export function attempt<T>(what: string, job: () => T): T {
  try {
    return job();
  } catch (cause) {
    if (isMistake(cause)) throw new UsageError(`${what}: ${cause.message}`, { cause });
    if (!(cause instanceof Error && 'code' in cause)) throw cause;
    const [, problem = cause.message] =
      ('errno' in cause && getSystemErrorMap().get(Number(cause.errno))) || [];
    throw new UsageError(`${what}: ${problem}`, { cause });
  }
}

/** The bytes of a file or a pipe. */
export function readBytes(path: string): Uint8Array {
  const found = statSync(path);
  if (!found.isFile() && !found.isFIFO()) throw new UsageError('it is not a file');
  if (found.size > MOST_BYTES) throw new UsageError('it is too large');
  return readFileSync(path);
}

/** Parses a user's file, and names it in whatever goes wrong. */
export function readFile<T>(path: string, parse: (bytes: Uint8Array) => T): T {
  return attempt(path, () => parse(readBytes(path)));
}

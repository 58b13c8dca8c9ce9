// Reading a user's file, with a sentence for each way in which that can fail.
import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { RulesError } from 'pandemic-rules';
import { UsageError } from './mistakes.js';

/** Far above any file that the library accepts, so that a film picked by mistake is not read into memory. */
const MOST_BYTES = 50_000_000;

/** Runs `job`, and turns what the library or the file system refuses into a sentence that begins with `what`. */
export function attempt<T>(what: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (error instanceof RulesError || error instanceof UsageError)
      throw new UsageError(`${what}: ${error.message}`);
    if (!(error instanceof Error && 'code' in error)) throw error;
    const [, cause = error.message] =
      ('errno' in error && getSystemErrorMap().get(Number(error.errno))) || [];
    throw new UsageError(`${what}: ${cause}`);
  }
}

/** The library's parsers take the bytes, and tell their encoding themselves. */
export function readBytes(path: string): Uint8Array {
  const file = statSync(path);
  if (!file.isFile()) throw new UsageError('it is not a file');
  if (file.size > MOST_BYTES) throw new UsageError('it is too large');
  return readFileSync(path);
}

import { existsSync, readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { parseRecord, RulesError, type GameRecord, type RulesetId } from 'pandemic-rules';
import writeFileAtomic from 'write-file-atomic';
import { UsageError } from '../common/flags.js';
import { DEFAULT_FILE } from './help.js';

/** Far above any record that the library accepts, so that a film picked by mistake is not read into memory. */
const MOST_BYTES = 50_000_000;

/** The file that was typed after `save` or `load`, less the quotes that a shell would take off. */
export function pathOf(typed: string): string {
  return typed.replace(/^"(.*)"$|^'(.*)'$|^“(.*)”$/, '$1$2$3') || DEFAULT_FILE;
}

/** Runs `job`, and turns what the library or the file system refuses into a sentence that begins with `what`. */
function attempt<T>(what: string, job: () => T): T {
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

function recordAt(path: string): GameRecord<RulesetId> {
  const file = statSync(path);
  if (!file.isFile()) throw new UsageError('it is not a file');
  if (file.size > MOST_BYTES) throw new UsageError('it is too large');
  return parseRecord(readFileSync(path));
}

export function readRecord(path: string): GameRecord<RulesetId> {
  return attempt(`Cannot load a game from ${path}`, () => recordAt(path));
}

/** A save may take the place of an earlier save, and of nothing else. */
export function writeRecord(path: string, record: GameRecord<RulesetId>): void {
  if (existsSync(path))
    attempt(`Not saved, because ${path} exists and is not a saved game`, () => recordAt(path));
  attempt(`Cannot save to ${path}`, () => writeFileAtomic.sync(path, `${JSON.stringify(record)}\n`));
}

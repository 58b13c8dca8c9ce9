// How the examples start, and report a user's mistake.
import { escapeControls, RulesError } from 'pandemic-rules';

/** A mistake of the user's, as opposed to a fault in the program. */
export class UsageError extends Error {}

/** Whether the user can mend an error: a bad flag, a refused input, or a file that cannot be used. */
export function isMistake(error: unknown): error is Error {
  if (error instanceof UsageError || error instanceof RulesError) return true;
  return error instanceof Error && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
}

/** Runs a program, and reports a mistake in its flags on one line. */
export async function run(program: () => void | Promise<void>): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));
  try {
    await program();
  } catch (error) {
    if (!isMistake(error)) throw error;
    console.error(`Error: ${escapeControls(error.message)} (see --help)`);
    process.exitCode = 2;
  }
}

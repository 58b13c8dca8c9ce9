// What the two commands share.
import { escapeControls, RulesError } from 'pandemic-rules';
import { DEFAULT_PORT } from './protocol.js';

export const COMMON_FLAGS = {
  port: { type: 'string', default: String(DEFAULT_PORT) },
  help: { type: 'boolean', short: 'h' },
} as const;

class UsageError extends Error {}

export function portOf(flag: string): number {
  if (/^\d+$/.test(flag) && Number(flag) <= 65_535) return Number(flag);
  throw new UsageError('--port takes a number from 0 to 65535');
}

/** Reports a bad flag or a busy port on one line. */
export async function run(command: () => void | Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    if (!isMistake(error)) throw error;
    console.error(`Error: ${escapeControls(error.message)} (see --help)`);
    process.exitCode = 2;
  }
}

function isMistake(error: unknown): error is Error {
  if (error instanceof UsageError || error instanceof RulesError) return true;
  const { syscall, code } = error as NodeJS.ErrnoException;
  return syscall === 'listen' || code?.startsWith('ERR_PARSE_ARGS') === true;
}

import { RulesError } from 'pandemic-rules';

/** A mistake of the user's, as opposed to a fault in the program. */
export class UsageError extends Error {}

/** Whether the user can mend an error: a bad flag, a refused input, or a file that cannot be used. */
export function isMistake(error: unknown): error is Error {
  return error instanceof UsageError || error instanceof RulesError;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Faults that a command was asked to look for, and found. Each gets its own line. */
export class Failures extends AggregateError {}

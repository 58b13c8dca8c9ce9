import type { Conflict, ConflictCause, Entered } from '../../model/correction.js';
import { IllegalActionError, InvalidInputError, RulesError } from '../../model/errors.js';
import { printable } from '../../model/quote.js';
import { englishName } from '../../rulesets/names.js';
import { locate } from '../../schema/faults.js';
import { ImpossibleCardError } from '../impossible.js';

export const CODE = 'invalid-journal';

/** An entry of a journal or a tracker that is malformed, or cannot follow those before it. */
export class JournalError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'JournalError';
  /** The place that the entry has, or would have had. The first entry is 0. */
  readonly index: number;
  /** The entry and why it does not fit, which `conflictText` puts into any language. A malformed one has none. */
  readonly conflict: Conflict | undefined;

  /** Puts an error in its place among the entries. It becomes the `cause`. */
  constructor(index: number, cause: RulesError, entered?: Entered) {
    const { path, problem } = faultOf(cause, `entries.${index}`);
    super(cause.code === 'input-too-large' ? cause.code : CODE, path, problem, { cause });
    const why = entered && conflictCause(cause);
    this.index = index;
    this.conflict = why && { index, ...entered, cause: why };
  }
}

/** A fault of a well-formed entry that is neither an illegal action nor an impossible card. */
export class Misfit extends InvalidInputError {
  constructor(
    readonly why: ConflictCause,
    path: string,
    problem: string,
  ) {
    super(CODE, path, problem);
  }
}

/** Plays entries that held until now. The players know those by their turn and their cards, so a refusal says these. */
export function inPlayersWords(play: () => void): void {
  try {
    play();
  } catch (error) {
    if (!(error instanceof JournalError && error.conflict)) throw error;
    const { index, entry, before } = error.conflict;
    const turn = before && 'turn' in before ? ` in turn ${before.turn.number}` : '';
    const { problem } = faultOf(error.cause as RulesError, '');
    error.message = `Entry ${index}${turn} (${labelOf(entry)}) no longer fits: ${problem}`;
    throw error;
  }
}

function labelOf(entry: Entered['entry']): string {
  if ('changes' in entry) return 'a correction';
  if (!('action' in entry)) return printable(Object.entries(entry).flat(2).join(' '));
  const { action, revealed = [] } = entry;
  return (action.type === 'continue' && revealed.length > 0 ? revealed : [action.type])
    .map(englishName)
    .join(', ');
}

function faultOf(cause: RulesError, at: string): { path: string; problem: string } {
  return cause instanceof InvalidInputError
    ? locate(cause, at)
    : { path: `${at}.action`, problem: cause.message };
}

function conflictCause(error: RulesError): ConflictCause | undefined {
  if (error instanceof IllegalActionError) return { kind: 'refused', refusal: error.refusal };
  if (error instanceof ImpossibleCardError) return { kind: 'impossible', reason: error.reason };
  return error instanceof Misfit ? error.why : undefined;
}

/** Gives a fault of the options or the position its path within the entry. */
export function within<T>(key: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof InvalidInputError) || cause instanceof ImpossibleCardError) throw cause;
    const { path, problem } = locate(cause, key);
    throw cause instanceof Misfit
      ? new Misfit(cause.why, path, problem)
      : new InvalidInputError(cause.code, path, problem, { cause });
  }
}

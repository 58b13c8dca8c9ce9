// One entry of a journal: how it is checked, and what it does to the table.
import * as v from 'valibot';
import { check } from '../../engine/check.js';
import { view, type View } from '../../engine/view.js';
import { readPosition } from '../../setup/create-position.js';
import type { Position } from '../../setup/position.js';
import { locate } from '../../schema/faults.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, list, sparse } from '../../schema/schema.js';
import type { Action } from '../../model/action.js';
import type { Effect } from '../../model/effect.js';
import { IllegalActionError, InvalidInputError, RulesError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { followSetup, type SetupOptions } from '../follow-setup.js';
import { follow, type Followed } from '../follow.js';
import { ImpossibleCardError } from '../impossible.js';
import { MOST_REVEALED } from '../told-chance.js';

const CODE = 'invalid-journal';

/**
 * One thing that was entered: the setup, which can only come first; an action; or a position that the table is
 * set to, such as a correction. `revealed` holds every card that came up for it.
 */
export type JournalEntry<R extends GameId = 'base'> =
  | { readonly options: SetupOptions<R>; readonly revealed: readonly string[] }
  | { readonly action: Action<R>; readonly revealed?: readonly string[] }
  | { readonly position: Position<R> };

/** An entry and what it did: enough to write its lines in a log. */
export interface JournalStep<R extends GameId = 'base'> {
  /** A checked copy of the entry. Its action is in the form that `legalActions` lists. */
  readonly entry: JournalEntry<R>;
  /** The table before it, or null for the first entry. */
  readonly before: View<R> | null;
  /** The table after it. */
  readonly after: View<R>;
  /** What happened. A setup and a position have no effects. */
  readonly effects: readonly Effect<R>[];
}

/** An entry that is malformed, or cannot follow those before it. Its `cause` is the refusal, if there is one. */
export class JournalError extends InvalidInputError {
  /** The name of the class. */
  override readonly name: string = 'JournalError';
  /** The place that the entry has, or would have had. The first entry is 0. */
  readonly index: number;

  /** Puts an error in its place among the entries. */
  constructor(index: number, cause: RulesError) {
    const at = `entries.${index}`;
    const { path, problem } =
      cause instanceof InvalidInputError
        ? locate(cause, at)
        : { path: `${at}.action`, problem: cause.message };
    super(cause.code === 'input-too-large' ? cause.code : CODE, path, problem, { cause });
    this.index = index;
  }
}

export type AnyStep = JournalStep<RulesetId>;

const ENTRY = sparse({
  options: v.unknown(),
  action: v.unknown(),
  position: v.unknown(),
  revealed: list(v.string('the id of a card'), 0, MOST_REVEALED),
});

/** Plays entry number `index` on the table before it. */
export function stepOf(before: View<RulesetId> | null, given: unknown, index: number): AnyStep {
  try {
    return { before, ...play(before, given) };
  } catch (cause) {
    throw cause instanceof RulesError ? new JournalError(index, cause) : cause;
  }
}

function play(before: View<RulesetId> | null, given: unknown): Omit<AnyStep, 'before'> {
  const { revealed = [], ...parts } = conform(ENTRY, plainCopy(given, CODE), CODE);
  if (Object.keys(parts).length !== 1)
    throw new InvalidInputError(CODE, '', 'expected exactly one of options, action and position');
  if ('position' in parts) {
    if (revealed.length > 0) throw new InvalidInputError(CODE, 'revealed', 'has no use beside a position');
    const { position, state } = within('position', () => readPosition(parts.position));
    if (before && state.ruleset !== before.ruleset)
      throw new InvalidInputError(
        CODE,
        'position.ruleset',
        `is "${state.ruleset}", but this journal is of "${before.ruleset}"`,
      );
    return { entry: { position }, after: view(state), effects: [] };
  }
  if ('options' in parts) {
    if (before) throw new InvalidInputError(CODE, 'options', 'can only begin a journal');
    const options = parts.options as SetupOptions<RulesetId>;
    const setUp = complete(within('options', () => followSetup(options, revealed)));
    return { entry: { options: JSON.parse(JSON.stringify(options)), revealed }, ...setUp };
  }
  if (!before)
    throw new InvalidInputError(CODE, 'action', 'cannot begin a journal, which takes options or a position');
  const verdict = check(before, parts.action);
  if (!verdict.ok) throw new IllegalActionError(verdict);
  return {
    entry: { action: verdict.action, revealed },
    ...complete(follow(before, verdict.action, revealed)),
  };
}

function complete(followed: Followed<RulesetId>): Pick<AnyStep, 'after' | 'effects'> {
  if (followed.done) return { after: followed.table, effects: followed.effects };
  throw new InvalidInputError(
    CODE,
    'revealed',
    `ends too soon: a ${followed.needs.kind.replaceAll('-', ' ')} is still to be told`,
  );
}

/** Gives a fault of the options or the position its path within the entry. */
function within<T>(key: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof InvalidInputError) || cause instanceof ImpossibleCardError) throw cause;
    const { path, problem } = locate(cause, key);
    throw new InvalidInputError(cause.code, path, problem, { cause });
  }
}

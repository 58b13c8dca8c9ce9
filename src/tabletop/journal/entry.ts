// One entry of a journal: how it is checked, and what it does to the table.
import * as v from 'valibot';
import { readAction, requireLegal } from '../../engine/check.js';
import { gameOf } from '../../engine/guard.js';
import { refuse } from '../../engine/messages.js';
import type { View } from '../../engine/view.js';
import { isForced } from '../../history/forced.js';
import type { Action } from '../../model/action.js';
import type { Change } from '../../model/correction.js';
import type { Effect } from '../../model/effect.js';
import { IllegalActionError, InvalidInputError } from '../../model/errors.js';
import type { GameId, RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { plainCopy } from '../../schema/plain.js';
import { conform, list, sparse } from '../../schema/schema.js';
import type { Position } from '../../setup/position.js';
import { changesSchema } from '../corrections/changes.js';
import { changesTo, corrected, meantTable, tableAt } from '../corrections/correction.js';
import type { EntryStep } from '../entries/entries.js';
import { CODE, Misfit, within } from '../entries/journal-error.js';
import { followSetup, type SetupOptions } from '../follow-setup.js';
import { follow, type Followed } from '../follow.js';
import { MOST_REVEALED } from '../told-chance.js';

/**
 * One thing that was entered: the setup, which can only come first; an action; a position; or the changes of a
 * correction, which is how any position but the first is kept. `revealed` holds every card that came up for it.
 */
export type JournalEntry<R extends GameId = 'base'> =
  | { readonly options: SetupOptions<R>; readonly revealed: readonly string[] }
  | { readonly action: Action<R>; readonly revealed?: readonly string[] }
  | { readonly position: Position<R> }
  | { readonly changes: readonly Change[] };

/** An entry and what it did: enough to write its lines in a log. Its action is in the form that `legalActions` lists. */
export interface JournalStep<R extends GameId = 'base'> extends EntryStep<JournalEntry<R>, View<R>> {
  /** What happened. Only an action has effects. */
  readonly effects: readonly Effect<R>[];
}

type Before = View<RulesetId> | null;
type AnyEntry = JournalEntry<RulesetId>;
type AnyStep = JournalStep<RulesetId>;

const ENTRY = sparse({
  options: v.unknown(),
  action: v.unknown(),
  position: v.unknown(),
  changes: changesSchema(),
  revealed: list(v.string('the id of a card'), 0, MOST_REVEALED),
});

/** Checks all that does not depend on the entries before. A first entry is checked when it is played. */
export function readEntry(before: Before, given: unknown): AnyEntry {
  const { revealed = [], ...parts } = conform(ENTRY, plainCopy(given, CODE), CODE);
  const [key, other] = Object.keys(parts);
  const fail = (path: string, problem: string): never => {
    throw new InvalidInputError(CODE, path, problem);
  };
  if (!key || other) return fail('', 'expected exactly one of options, action, position and changes');
  const tellsCards = key === 'options' || key === 'action';
  if (!tellsCards && revealed.length > 0) fail('revealed', `has no use beside ${key}`);
  if (!before && (key === 'action' || key === 'changes'))
    fail(key, 'cannot begin a journal, which takes options or a position');
  if (before && key === 'options') fail(key, 'can only begin a journal');
  if (before && key === 'position')
    return {
      changes: changesTo(
        before,
        within(key, () => meantTable(before, parts.position)),
      ),
    };
  if (before && key === 'action') requireAction(before, parts.action);
  if (key === 'position' && !isRecord(parts.position)) fail(key, 'expected an object');
  return (tellsCards ? { ...parts, revealed } : parts) as AnyEntry;
}

function requireAction(table: View<RulesetId>, value: unknown): void {
  const game = gameOf(table);
  const action = readAction(game, value);
  if ('code' in action) throw new IllegalActionError(refuse(action, game.rules));
}

export function playEntry(before: Before, entry: AnyEntry): AnyStep {
  if ('position' in entry)
    return stepTo(
      before,
      entry,
      within('position', () => tableAt(entry.position)),
    );
  if ('changes' in entry) return stepTo(before, entry, corrected(before!, entry.changes));
  if ('options' in entry)
    return stepTo(
      before,
      entry,
      complete(within('options', () => followSetup(entry.options, entry.revealed))).table,
    );
  const { revealed = [] } = entry;
  const action = requireLegal(gameOf(before!), entry.action);
  const { table, effects } = complete(follow(before!, action, revealed));
  const automatic = action.type === 'continue' && revealed.length === 0 && isForced(before!);
  return { entry: { action, revealed }, before, after: table, effects, automatic };
}

/** The step of an entry that has no effects. Its copy of the entry is made of ordinary objects. */
export function stepTo(before: Before, entry: AnyEntry, after: View<RulesetId>): AnyStep {
  return { entry: JSON.parse(JSON.stringify(entry)), before, after, effects: [], automatic: false };
}

function complete(followed: Followed<RulesetId>): Extract<Followed<RulesetId>, { done: true }> {
  if (followed.done) return followed;
  const need = followed.needs;
  const problem = `ends too soon: a ${need.kind.replaceAll('-', ' ')} is still to be told`;
  throw new Misfit({ kind: 'incomplete', need }, 'revealed', problem);
}

// Cuts a record or a journal into the turns that were played.
import { apply } from '../../engine/apply.js';
import { check } from '../../engine/check.js';
import { gameOf } from '../../engine/guard.js';
import { replay, type GameRecord } from '../../history/record.js';
import type { FollowedGame } from '../../model/advice.js';
import { InvalidInputError } from '../../model/errors.js';
import type { RulesetId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import type { AnyAction, AnyTable } from '../../model/wide.js';
import { isMidTurn } from './plans.js';

/** A turn's actions up to its draw, with the tables before and after them. */
export interface PlayedTurn {
  readonly index: number;
  readonly before: AnyTable;
  readonly actions: AnyAction[];
  readonly after: AnyTable;
}

/** An action, or null for a setup or a correction. */
type PlayedStep = { readonly action: AnyAction; readonly before: AnyTable; readonly after: AnyTable } | null;

/** A turn that was corrected on the way counts from the correction on. One that is not finished is left out. */
export function playedTurns(game: GameRecord<RulesetId> | FollowedGame<RulesetId>): PlayedTurn[] {
  const steps = isFollowed(game) ? stepsOfJournal(game) : stepsOfRecord(game);
  const turns: PlayedTurn[] = [];
  let open: Omit<PlayedTurn, 'after'> | undefined;
  for (const [index, step] of steps.entries()) {
    if (!step) open = undefined;
    else if (!open && isMidTurn(gameOf(step.before).table))
      open = { index, before: step.before, actions: [] };
    if (!step || !open) continue;
    const draws = step.action.type === 'continue';
    if (!draws) open.actions.push(step.action);
    if (!draws && !step.after.outcome) continue;
    if (open.actions.length > 0) turns.push({ ...open, after: draws ? step.before : step.after });
    open = undefined;
  }
  return turns;
}

function isFollowed(game: unknown): game is FollowedGame<RulesetId> {
  return isRecord(game) && Array.isArray(game.past);
}

function stepsOfRecord(record: GameRecord<RulesetId>): PlayedStep[] {
  // This refuses a bad record, and names the place.
  replay(record);
  let state = replay({ ...record, actions: [] });
  return record.actions.map((action) => ({ action, before: state, after: (state = apply(state, action)) }));
}

function stepsOfJournal({ table, past }: FollowedGame<RulesetId>): PlayedStep[] {
  if (!table) throw notAJournal('table');
  gameOf(table);
  return Array.from(past, (step, index) => {
    if (!isRecord(step?.entry) || !step.after) throw notAJournal(`past.${index}`);
    if (!('action' in step.entry) || !step.before) return null;
    const verdict = check(step.before, step.entry.action);
    if (verdict.ok) return { action: verdict.action, before: step.before, after: step.after };
    throw new InvalidInputError('invalid-argument', `past.${index}.entry.action`, verdict.message);
  });
}

function notAJournal(path: string): InvalidInputError {
  return new InvalidInputError(
    'invalid-argument',
    path,
    'expected a record, or a journal from createJournal',
  );
}

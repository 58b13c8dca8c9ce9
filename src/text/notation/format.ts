import type { Action } from '../../model/action.js';
import type { GameId } from '../../model/games.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { AnyAction } from '../../model/wide.js';
import { requireAction } from '../speak/well-formed.js';
import { partsOf, seatWord, slotsOf, type Slot } from './grammar.js';

/** Without its table, any word may be a city of a custom board. */
function couldBeCity(id: string): boolean {
  return /^[\p{L}\p{M}\p{N}_-]{1,80}$/u.test(id);
}

/** One value of a slot, or one item of its list. */
export function wordFor({ field, fields, seats }: Slot, value: unknown): string {
  if (fields)
    return slotsOf(fields)
      .flatMap((slot) => wordsFor(slot, value as object))
      .join(' ');
  if (value === true) return field;
  return seats && typeof value === 'number' ? seatWord(value) : String(value);
}

/** All that an action has in a slot. */
export function wordsFor(slot: Slot, action: object): string[] {
  return [Reflect.get(action, slot.field) ?? []].flat().map((value) => wordFor(slot, value));
}

/** A move from the words for each of its slots. */
export function lineOf(
  type: AnyAction['type'],
  wordsOf: (slot: Slot, at: number) => readonly string[],
): string {
  const parts = partsOf(type).flatMap((slot, at) => {
    const words = wordsOf(slot, at);
    return slot.cue && slot.cued && words.length > 0 ? [slot.cue, ...words] : words;
  });
  return [type, ...parts].join(' ');
}

/**
 * An action as one line that a person would type, such as `drive chicago` or `airlift p2 paris`.
 * `p1` is seat 0. `parseMove` reads the line back to an equal action.
 *
 * @throws InvalidInputError for a value that is no action.
 */
export function formatMove(action: Action<GameId>): string {
  requireAction(action as AnyAction, MOST_PLAYERS, couldBeCity);
  return notationOf(action);
}

/** The same for an action that is known to be well formed. */
export function notationOf(action: Action<GameId>): string {
  return lineOf(action.type, (slot) => wordsFor(slot, action));
}

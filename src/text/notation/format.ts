import type { Action } from '../../model/action.js';
import { MOST_PLAYERS } from '../../model/state.js';
import type { GameId } from '../../model/games.js';
import type { AnyAction } from '../../model/wide.js';
import { requireAction } from '../speak/well-formed.js';
import { seatWord, SLOTS, type Slot, type Value } from './grammar.js';

/** Without its table, any word may be a city of a custom board. */
function couldBeCity(id: string): boolean {
  return /^[\p{L}\p{M}\p{N}_-]{1,40}$/u.test(id);
}

/** The ids and seats that an action has in a slot. */
export function wordsFor(slot: Slot, action: object): string[] {
  const values: Value[] = [Reflect.get(action, slot.field) ?? []].flat();
  return values.map((value) => wordFor(slot, value));
}

export function wordFor({ field, kind }: Slot, value: Value): string {
  if (value === true) return field;
  return kind === 'player' && typeof value === 'number' ? seatWord(value) : String(value);
}

function partOf(slot: Slot, action: object): string[] {
  const words = wordsFor(slot, action);
  return slot.cue && slot.cued && words.length > 0 ? [slot.cue, ...words] : words;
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
  const parts =
    'cubes' in action
      ? action.cubes.flatMap(({ city, color }) => [city, color])
      : SLOTS[action.type].flatMap((slot) => partOf(slot, action));
  return [action.type, ...parts].join(' ');
}

import { view } from '../engine/view.js';
import { InvalidInputError } from '../model/errors.js';
import type { GameId } from '../model/games.js';
import type { Table } from '../model/state.js';
import type { AnyTable } from '../model/wide.js';
import { LATEST_START } from '../schema/limits.js';
import type { AnyPosition, Position } from './position.js';

/**
 * A table as a position that plays on alike: plain JSON, to edit and give to {@link createPosition}. It holds no
 * secret and no seed, so the cards that the table has not seen are shuffled anew.
 * @throws {@link InvalidInputError} if the game is over, or a Forecast awaits its order.
 */
export function toPosition<R extends GameId>(table: Table<R>): Position<R>;
export function toPosition(given: AnyTable): AnyPosition {
  const { format, revision, tick, supply, settings, outcome, forecast, turn, cubes, ...rest } = view(given);
  if (outcome)
    throw new InvalidInputError('invalid-table', 'outcome', 'a position is a game that is not over');
  if (forecast)
    throw new InvalidInputError(
      'invalid-table',
      'forecast',
      'must be arranged before the table can be a position',
    );
  const { epidemics, difficulty, solo, ...chosen } = settings;
  const rows = Object.entries(cubes).map(
    ([city, row]) => [city, Object.entries(row).filter(([, count]) => count > 0)] as const,
  );
  const position: AnyPosition = {
    ...rest,
    ...chosen,
    ...(difficulty && { difficulty }),
    turn: { ...turn, number: Math.min(turn.number, LATEST_START) },
    cubes: Object.fromEntries(
      rows.filter(([, row]) => row.length > 0).map(([city, row]) => [city, Object.fromEntries(row)]),
    ),
  };
  return JSON.parse(JSON.stringify(position));
}

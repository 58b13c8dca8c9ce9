// What the games of a bot begin with: options to deal from, or a position.
import { readSource, type Start } from '../../history/source.js';
import { InvalidInputError } from '../../model/errors.js';
import type { GameId } from '../../model/games.js';
import { isRecord } from '../../model/guards.js';
import { seedSchema } from '../../parsers/settings.js';
import { locate } from '../../schema/faults.js';
import { plainCopy } from '../../schema/plain.js';
import { conform } from '../../schema/schema.js';
import { readOptions } from '../../setup/options.js';
import type { Position } from '../../setup/position.js';

const CODE = 'invalid-options';

/** Games that begin in the middle, in place of a deal. */
export interface FromPosition<R extends GameId = 'base'> {
  /** What `createPosition` takes. A game's seed replaces its `seed`, and shuffles what it leaves open. */
  readonly position: Position<R>;
}

/** Checks the options of `createGame`, or `{ position, seed? }`. */
export function readStart(input: unknown): Start {
  if (!isRecord(input) || input.position === undefined) {
    const { options, state } = readOptions(input);
    return { source: { options }, state };
  }
  const { position, seed, ...others } = plainCopy(input, CODE) as Record<string, unknown>;
  const [stray] = Object.keys(others);
  if (stray)
    throw new InvalidInputError(CODE, stray, 'cannot be given beside a position, which has the settings');
  const seeded =
    seed !== undefined && isRecord(position)
      ? { ...position, seed: conform(seedSchema(), seed, CODE, ['seed']) }
      : position;
  try {
    return readSource({ position: seeded }, CODE);
  } catch (cause) {
    if (!(cause instanceof InvalidInputError)) throw cause;
    const { path, problem } = locate(cause, 'position');
    throw new InvalidInputError(cause.code, path, problem, { cause });
  }
}

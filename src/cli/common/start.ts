// What a game begins with: the options that its flags give, or a position.
import { Option } from 'commander';
import { createPosition, type GameId, type GameSource, type Position } from 'pandemic-rules';
import { readHandWritten } from '../../parsers/untrusted.js';
import { readFile } from './files.js';
import { gameFlagNames, optionsOf, type GameFlags } from './game-flags.js';

export interface StartFlags extends GameFlags {
  readonly position?: string;
  readonly seed?: string;
}

export function positionOption(): Option {
  return new Option('--position <file>', 'begin at a position, as JSON, in place of a deal').conflicts(
    gameFlagNames(),
  );
}

/** The seed is that of `--seed`, or else the file's, or else `seed`. */
export function sourceOf(flags: StartFlags, seed: string): GameSource<GameId> {
  const typed = flags.seed === undefined ? {} : { seed: flags.seed };
  if (flags.position === undefined) return { options: { ...optionsOf(flags, seed), ...typed } };
  return readFile(flags.position, (bytes) => {
    const position = {
      seed,
      ...Object(readHandWritten(bytes, 'invalid-position')),
      ...typed,
    } as Position<GameId>;
    createPosition(position);
    return { position };
  });
}

// Makes many games from one set of options. Random play ends a game in some thirty steps, so this is a hot path.
import {
  createPosition,
  InvalidInputError,
  type GameId,
  type GameState,
  type Position,
} from 'pandemic-rules';
import { TRUSTED_TABLES } from '../../engine/ownership.js';
import { seedSchema } from '../../parsers/settings.js';
import { deal } from '../../rules/setup.js';
import { plainCopy } from '../../schema/plain.js';
import { conform } from '../../schema/schema.js';
import { readSetup } from '../../setup/options.js';
import { invalid, refuseOtherKeys } from './request.js';

const CODE = 'invalid-options';

export type Dealer = (seed: unknown) => GameState<GameId>;

/** Takes the options of `createGame` or `{ position }`, less their seed. It deals what the library deals. */
export function dealerOf(given: unknown): Dealer {
  const options = Object(plainCopy(given ?? {}, CODE));
  if (options.seed !== undefined) throw invalid('options.seed', 'in a batch, each game brings its own seed');
  if (options.position !== undefined) {
    refuseOtherKeys(options, ['position']);
    const position: Position<GameId> = Object(options.position);
    return (seed) =>
      createPosition({ ...position, seed: seed === undefined ? position.seed : readSeed(seed) });
  }
  const { rules, setup, roles } = readSetup({ ...options, seed: 0 });
  // Nobody else sees this state, so it needs neither the copy nor the freezing that `createGame` gives it.
  return (seed) => TRUSTED_TABLES.add(deal(rules, setup, readSeed(seed), roles));
}

const SEED = seedSchema();

function readSeed(seed: unknown): string | number {
  if (seed === undefined) throw new InvalidInputError(CODE, 'seed', 'is missing');
  if (typeof seed === 'number' && Math.abs(seed) > Number.MAX_SAFE_INTEGER)
    throw invalid('seed', 'a number this large is rounded: send it as a string');
  return conform(SEED, seed, CODE, ['seed']);
}

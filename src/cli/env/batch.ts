import { InvalidInputError, RulesError, type GameOptions, type GameId } from 'pandemic-rules';
import { observe } from 'pandemic-rules/bots';
import { Episode } from './episode.js';

const MOST_GAMES = 1024;

/** Games with the same options that are stepped together. A request that is refused changes none of them. */
export class Batch {
  readonly #options: object;
  readonly #episodes: Episode[];

  constructor(options: unknown, seeds: unknown) {
    if (!Array.isArray(seeds) || seeds.length < 1 || seeds.length > MOST_GAMES)
      throw new InvalidInputError('invalid-argument', 'seeds', `expected a list of 1 to ${MOST_GAMES} seeds`);
    this.#options = Object(options);
    if ('seed' in this.#options)
      throw new InvalidInputError('invalid-options', 'options.seed', 'a batch takes its seeds from "seeds"');
    this.#episodes = seeds.map((seed, index) => forGame(index, () => this.#deal(seed)));
  }

  /** Takes for each game an action's index, null to leave it as it is, or `{ seed }` to deal it anew. */
  step(actions: unknown): void {
    const episodes = this.#episodes;
    if (!Array.isArray(actions) || actions.length !== episodes.length)
      throw new InvalidInputError(
        'invalid-argument',
        'actions',
        `expected a list of ${episodes.length}, one for each game`,
      );
    const moves = episodes.map((episode, index) =>
      forGame(index, () => {
        const entry = actions[index];
        if (entry === null) return null;
        return typeof entry === 'object' ? this.#deal(entry.seed) : episode.decode(entry);
      }),
    );
    moves.forEach((move, index) => {
      if (move instanceof Episode) episodes[index] = move;
      else if (move) episodes[index]?.play(move);
    });
  }

  /** What the reply's line says, and the bytes that follow it: every observation, and then every mask. */
  report(): { fields: object; bytes: Uint8Array } {
    const episodes = this.#episodes;
    const bytes = Buffer.concat([
      ...episodes.map(({ table }) => new Uint8Array(observe(table).buffer)),
      ...episodes.map(({ table, space }) => space.mask(table)),
    ]);
    const fields = {
      rewards: episodes.map(({ reward }) => reward),
      done: episodes.map(({ table }) => table.outcome !== null),
      cures: episodes.map(({ cures }) => cures),
      bytes: bytes.length,
    };
    return { fields, bytes };
  }

  #deal(seed: unknown): Episode {
    return new Episode({ ...this.#options, seed } as GameOptions<GameId>);
  }
}

/** Names the game in whatever `job` refuses. */
function forGame<T>(index: number, job: () => T): T {
  try {
    return job();
  } catch (cause) {
    if (!(cause instanceof RulesError)) throw cause;
    throw new RulesError(cause.code, `game ${index}: ${cause.message}`, { cause });
  }
}

import { isDeepStrictEqual } from 'node:util';
import { RulesError } from 'pandemic-rules';
import { observationLayout } from 'pandemic-rules/bots';
import { dealerOf, type Dealer } from './dealer.js';
import { Episode } from './episode.js';
import { invalid, refuseOtherKeys } from './request.js';

const MOST_GAMES = 1024;

/** Games of one layout that are stepped together. A request that is refused changes none of them. */
export class Batch {
  readonly episodes: Episode[];
  readonly #dealer: Dealer;
  /** A game of the batch's own options, whose layout every other must share. */
  readonly #model: Episode;
  /** What each report fills anew, and each game's parts of it. */
  readonly #bytes: Uint8Array;
  readonly #rows: readonly { observation: Float32Array; mask: Uint8Array }[];

  /** Each of `seeds` is a seed or a deal. */
  constructor(options: unknown, seeds: unknown) {
    if (!Array.isArray(seeds) || seeds.length < 1 || seeds.length > MOST_GAMES)
      throw invalid('seeds', `expected a list of 1 to ${MOST_GAMES} seeds`);
    this.#dealer = dealerOf(options);
    this.#model = new Episode(this.#dealer(0));
    this.episodes = seeds.map((seed, index) =>
      forGame(index, () => this.#deal(seed && typeof seed === 'object' ? seed : { seed })),
    );
    const [values, actions] = [observationLayout(this.#model.table).size, this.#model.space.size];
    const masksAt = seeds.length * values * Float32Array.BYTES_PER_ELEMENT;
    this.#bytes = new Uint8Array(masksAt + seeds.length * actions);
    const [observations, masks] = [
      new Float32Array(this.#bytes.buffer, 0, seeds.length * values),
      this.#bytes.subarray(masksAt),
    ];
    this.#rows = seeds.map((_, index) => ({
      observation: observations.subarray(index * values, (index + 1) * values),
      mask: masks.subarray(index * actions, (index + 1) * actions),
    }));
  }

  /** Takes for each game an action's index, null to leave it as it is, or a deal to take its place. */
  step(actions: unknown): void {
    const { episodes } = this;
    if (!Array.isArray(actions) || actions.length !== episodes.length)
      throw invalid('actions', `expected a list of ${episodes.length}, one for each game`);
    const moves = episodes.map((episode, index) =>
      forGame(index, () => {
        const entry = actions[index];
        if (entry === null) return null;
        return typeof entry === 'object' ? this.#deal(entry) : episode.decode(entry);
      }),
    );
    moves.forEach((move, index) => {
      if (move instanceof Episode) episodes[index] = move;
      else if (move !== null) episodes[index]?.play(move);
    });
  }

  /**
   * What the reply's line says, and the bytes that follow it: every observation, and then every mask.
   * The bytes hold until the next report.
   */
  report(): { fields: object; bytes: Uint8Array } {
    const { episodes } = this;
    episodes.forEach((episode, index) => {
      episode.observe(this.#rows[index]!.observation);
      episode.mask(this.#rows[index]!.mask);
    });
    const bytes = this.#bytes;
    const fields = {
      rewards: episodes.map(({ reward }) => reward),
      done: episodes.map(({ table }) => table.outcome !== null),
      cures: episodes.map(({ cures }) => cures),
      bytes: bytes.length,
    };
    return { fields, bytes };
  }

  /** A deal has a `seed`, and may have `options` in place of the batch's, and `actions` to play at once. */
  #deal(deal: { seed?: unknown; options?: unknown; actions?: unknown }): Episode {
    refuseOtherKeys(deal, ['seed', 'options', 'actions']);
    const { seed, options, actions = [] } = deal;
    const episode = new Episode((options === undefined ? this.#dealer : dealerOf(options))(seed));
    if (options !== undefined && !isDeepStrictEqual(layoutOf(episode), layoutOf(this.#model)))
      throw invalid('options', "these need other actions or observations than the batch's");
    if (!Array.isArray(actions)) throw invalid('actions', 'expected a list of indices');
    for (const index of actions) episode.play(episode.decode(index));
    return episode;
  }
}

function layoutOf({ space, table }: Episode): unknown {
  return [space.blocks, observationLayout(table)];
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

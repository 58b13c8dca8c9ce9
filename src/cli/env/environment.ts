import {
  createGame,
  decision,
  escapeControls,
  RulesError,
  type GameOptions,
  type GameId,
} from 'pandemic-rules';
import { actionSpace, observationLayout, observe } from 'pandemic-rules/bots';
import { Batch } from './batch.js';
import { Episode } from './episode.js';

export const LONGEST_LINE = 65_536;

/** The library checks each field, so none is trusted here. */
interface Request {
  op: unknown;
  ruleset?: GameId;
  options: GameOptions<GameId>;
  action: unknown;
  seeds: unknown;
  actions: unknown;
}

interface Reply {
  readonly fields: object;
  readonly bytes?: Uint8Array;
}

/** One game, and beside it one batch of games. A request that is refused leaves both as they were. */
export class Environment {
  #episode: Episode | undefined;
  #batch: Batch | undefined;
  /** The options of the last reset of either kind. */
  #options: Request['options'] | undefined;

  /** A line of JSON, and then the bytes that it announces, if any. */
  answer(line: string): (string | Uint8Array)[] {
    try {
      const { fields, bytes } = this.#serve(readRequest(line));
      return [`${JSON.stringify({ ok: true, ...fields })}\n`, ...(bytes ? [bytes] : [])];
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return [`${JSON.stringify({ ok: false, code: error.code, message: escapeControls(error.message) })}\n`];
    }
  }

  #serve({ op, ruleset, options, action, seeds, actions }: Request): Reply {
    switch (op) {
      case 'layout':
        return { fields: layoutOf(ruleset, options ?? this.#options) };
      case 'reset':
        this.#episode = new Episode(options);
        this.#options = options;
        return { fields: report(this.#episode) };
      case 'step':
        if (!this.#episode) throw new RulesError('invalid-argument', 'there is no game yet: send a reset');
        this.#episode.play(this.#episode.decode(action));
        return { fields: report(this.#episode) };
      case 'reset-batch':
        this.#batch = new Batch(options, seeds);
        this.#options = options;
        return this.#batch.report();
      case 'step-batch':
        if (!this.#batch)
          throw new RulesError('invalid-argument', 'there is no batch yet: send a reset-batch');
        this.#batch.step(actions);
        return this.#batch.report();
      default:
        throw new RulesError(
          'invalid-argument',
          'expected an object whose op is layout, reset, step, reset-batch or step-batch',
        );
    }
  }
}

function report({ table, space, reward, cures }: Episode): object {
  return {
    observation: [...observe(table)],
    legal: space.legal(table),
    reward,
    done: table.outcome !== null,
    decision: decision(table),
    cures,
  };
}

function layoutOf(ruleset: GameId | undefined, options: Request['options'] | undefined): object {
  const game = ruleset ?? (options ? createGame({ ...options, seed: 0 }) : 'base');
  const { version, size, blocks } = actionSpace(game);
  return { actions: { version, size, blocks }, observation: observationLayout(game) };
}

function readRequest(line: string): Request {
  if (line.length > LONGEST_LINE)
    throw new RulesError('input-too-large', `a line holds at most ${LONGEST_LINE} characters`);
  try {
    // Trimming also takes off a byte order mark.
    return Object(JSON.parse(line.trim()));
  } catch (cause) {
    throw new RulesError('invalid-json', `the line is not JSON: ${String(cause)}`, { cause });
  }
}

import { decision, escapeControls, RulesError, type GameId, type GameState } from 'pandemic-rules';
import { actionSpace, observationLayout } from 'pandemic-rules/bots';
import { toSvg } from 'pandemic-rules/diagram';
import { LANGUAGES } from '../common/language.js';
import { Batch } from './batch.js';
import { dealerOf } from './dealer.js';
import { Episode } from './episode.js';
import { invalid, readRequest, type Request } from './request.js';

interface Reply {
  readonly fields: object;
  readonly bytes?: Uint8Array;
}

/** One game, and beside it one batch of games. A request that is refused leaves both as they were. */
export class Environment {
  #episode: Episode | undefined;
  #batch: Batch | undefined;
  /** The options of the last reset of either kind. */
  #options: unknown;

  /** A line of JSON, and then the bytes that it announces, if any. They must be sent before the next answer. */
  answer(line: string): (string | Uint8Array)[] {
    try {
      const { fields, bytes } = this.#serve(readRequest(line));
      return [`${JSON.stringify({ ok: true, ...fields })}\n`, ...(bytes ? [bytes] : [])];
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      return [`${JSON.stringify({ ok: false, code: error.code, message: escapeControls(error.message) })}\n`];
    }
  }

  get episode(): Episode {
    if (!this.#episode) throw invalid('', 'there is no game yet: send a reset');
    return this.#episode;
  }

  get batch(): Batch {
    if (!this.#batch) throw invalid('', 'there is no batch yet: send a reset-batch');
    return this.#batch;
  }

  #serve(request: Request): Reply {
    const { ruleset, options, effort } = request;
    switch (request.op) {
      case 'layout':
        if (ruleset !== undefined && options !== undefined)
          throw invalid('', 'give a ruleset or options, not both');
        return { fields: layoutOf(ruleset, options ?? this.#options) };
      case 'reset':
        this.#episode = new Episode(dealt(options));
        this.#options = options;
        return { fields: report(this.episode) };
      case 'step':
        this.episode.play(this.episode.decode(request.action));
        return { fields: report(this.episode) };
      case 'render':
        return { fields: { frame: render(this.episode, request) } };
      case 'plan':
        return { fields: { action: this.episode.plan(effort) } };
      case 'reset-batch':
        this.#batch = new Batch(options, request.seeds);
        this.#options = options;
        return this.batch.report();
      case 'step-batch':
        this.batch.step(request.actions);
        return this.batch.report();
      case 'render-batch':
        return { fields: { frames: this.batch.episodes.map((episode) => render(episode, request)) } };
      case 'plan-batch':
        return { fields: { actions: this.batch.episodes.map((episode) => episode.plan(effort)) } };
    }
  }
}

function dealt(given: unknown): GameState<GameId> {
  const { seed, ...options } = Object(given);
  return dealerOf(options)(seed);
}

function report(episode: Episode): object {
  const { table, reward, cures } = episode;
  return {
    observation: [...episode.observe()],
    legal: episode.legal,
    reward,
    done: table.outcome !== null,
    decision: decision(table),
    cures,
  };
}

function render({ table }: Episode, { format = 'text', lang = 'en' }: Request): string {
  const language = LANGUAGES.find(({ tag }) => tag === lang);
  if (!language) throw invalid('lang', `expected one of ${LANGUAGES.map(({ tag }) => tag).join(', ')}`);
  if (format === 'text') return language.table(table);
  if (format === 'svg') return toSvg(table, { language });
  throw invalid('format', 'expected text or svg');
}

function layoutOf(ruleset: unknown, options: unknown): object {
  const game = (ruleset as GameId) ?? (options ? dealt({ seed: 0, ...options }) : 'base');
  const { version, size, blocks } = actionSpace(game);
  return { actions: { version, size, blocks }, observation: observationLayout(game) };
}

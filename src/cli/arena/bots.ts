// Finds the bot that `--bot` or `--against` names.
import { existsSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { GameId } from 'pandemic-rules';
import { greedyBot, plannerBot, randomBot, type Bot, type PlannerEffort } from 'pandemic-rules/bots';
import { toId } from '../common/values.js';

const TYPESCRIPT_ADVICE = '. For TypeScript, install tsx and set NODE_OPTIONS=--import=tsx';

/** A bot, under the name and effort that its report gives. */
export interface Entrant {
  readonly bot: string;
  readonly effort: string | null;
  makeBot(seed: number): Bot<GameId>;
}

export async function findBot(typed: string, effort: string | null): Promise<Entrant> {
  const bot = toId(typed);
  switch (bot) {
    case 'random':
    case 'greedy':
      if (effort !== null) throw new Error(`the ${bot} bot takes no --effort`);
      return { bot, effort, makeBot: bot === 'random' ? randomBot : greedyBot };
    case 'planner': {
      // The planner refuses a level that it does not know.
      const options = { effort: toId(effort ?? 'medium') as PlannerEffort };
      plannerBot(0, options);
      return { bot, ...options, makeBot: (seed) => plannerBot(seed, options) };
    }
    default:
      return loadModule(typed, effort);
  }
}

async function loadModule(typed: string, effort: string | null): Promise<Entrant> {
  const path = resolve(typed);
  if (!existsSync(path)) throw new Error(`the bot "${typed}" is not random, greedy, planner or a file`);
  const module = await import(pathToFileURL(path).href).catch((cause: unknown) => {
    const advice = Object(cause).code === 'ERR_UNKNOWN_FILE_EXTENSION' ? TYPESCRIPT_ADVICE : '';
    throw new Error(`the bot "${typed}" did not load: ${String(cause)}${advice}`, { cause });
  });
  // Outside an ES package, tsx compiles a module to CommonJS, which wraps its default export once more.
  const make = module.default?.default ?? module.default;
  if (typeof make !== 'function')
    throw new Error(`the default export of "${typed}" must be a function that makes a bot from a seed`);
  // Its name is its path from where the user stands, so that runs on several machines merge.
  const bot = `./${relative('.', path).replaceAll(sep, '/')}`;
  return { bot, effort, makeBot: (seed) => make(seed, effort === null ? {} : { effort }) };
}

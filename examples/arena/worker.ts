// Plays one batch of games in a process of the pool.
import { existsSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { RulesetId } from 'pandemic-rules';
import * as bots from 'pandemic-rules/bots';
import { evaluate, greedyBot, IllegalBotActionError, randomBot, type Bot } from 'pandemic-rules/bots';
import { toId, userPath, type Match } from './command.js';
import type { Report } from './report.js';

type MakeBot = (seed: number, options: { effort?: string }) => Bot<RulesetId>;

const BUILT_IN = new Map<string, MakeBot>([
  ['random', randomBot],
  ['greedy', greedyBot],
  ['planner', Reflect.get(bots, 'plannerBot')],
]);

// What a bot prints must not end up in the JSON.
process.stdout.write = process.stderr.write.bind(process.stderr);

export default async function playBatch({ bot, effort, options, seeds }: Match): Promise<Report> {
  const { name, makeBot } = await findBot(bot);
  if (effort && (name === 'random' || name === 'greedy'))
    throw new Error(`--effort: the ${name} bot has none`);
  if (name === 'planner') effort = toId(effort ?? 'medium');
  const start = process.cpuUsage();
  let seed = seeds.from;
  try {
    const result = evaluate(
      (botSeed) => makeBot(botSeed, effort === null ? {} : { effort }),
      { ...options, seeds },
      () => seed++,
    );
    const { user, system } = process.cpuUsage(start);
    return { bot: name, effort, result, cpuSecondsPerGame: (user + system) / 1e6 / result.games };
  } catch (error) {
    if (error instanceof IllegalBotActionError) throw new Error(error.message, { cause: error });
    throw new Error(`Seed ${seed}: ${String(error)}`, { cause: error });
  }
}

/** A module is named by its path from where the user stands, so that runs on several machines merge. */
async function findBot(bot: string): Promise<{ name: string; makeBot: MakeBot }> {
  const builtIn = BUILT_IN.get(toId(bot));
  if (builtIn) return { name: toId(bot), makeBot: builtIn };
  const path = userPath(bot);
  if (!existsSync(path))
    throw new Error(`--bot: "${bot}" is not ${[...BUILT_IN.keys()].join(', ')} or a file`);
  const module = await import(pathToFileURL(path).href).catch((cause: unknown) => {
    throw new Error(`--bot: "${bot}" did not load: ${String(cause)}`, { cause });
  });
  // Outside an ES package, tsx compiles a module to CommonJS, which wraps its default export once more.
  const makeBot = module.default?.default ?? module.default;
  if (typeof makeBot !== 'function')
    throw new Error(`--bot: the default export of "${bot}" must be a function that makes a bot from a seed`);
  return { name: `./${relative(userPath('.'), path).replaceAll(sep, '/')}`, makeBot };
}

// Plays one batch of games in a process of the pool.
import { writeFileSync } from 'node:fs';
import type { GameId } from 'pandemic-rules';
import { evaluate, IllegalBotActionError, type EvaluationOptions } from 'pandemic-rules/bots';
import { findBot } from './bots.js';
import type { Batch } from './pool.js';
import type { Report } from './report.js';

// What a bot prints must not end up in the JSON.
process.stdout.write = process.stderr.write.bind(process.stderr);

export default async function playBatch(batch: Batch): Promise<Report> {
  const { bot, effort, makeBot } = await findBot(batch.bot, batch.effort);
  const start = process.cpuUsage();
  let seed = batch.seeds.from;
  const makeNotedBot: typeof makeBot = (botSeed) => {
    writeFileSync(batch.seedFile, String(seed));
    return makeBot(botSeed);
  };
  try {
    const result = evaluate(
      makeNotedBot,
      { ...batch.options, seeds: batch.seeds, bySeed: batch.bySeed } as EvaluationOptions<GameId>,
      () => seed++,
    );
    const { user, system } = process.cpuUsage(start);
    return { bot, effort, result, cpuSecondsPerGame: (user + system) / 1e6 / result.games };
  } catch (cause) {
    const message = cause instanceof IllegalBotActionError ? cause.message : `Seed ${seed}: ${String(cause)}`;
    throw new Error(message, { cause });
  }
}

// Splits a match among worker processes, and joins what they report.
import { Presets, SingleBar } from 'cli-progress';
import Tinypool from 'tinypool';
import type { Match } from './command.js';
import { mergeReports, type Report } from './report.js';

/** Many small batches keep every worker busy to the end, and the bar moving. */
const BATCHES_PER_WORKER = 100;

export async function play(match: Match, workers: number): Promise<Report> {
  const games = match.seeds.to - match.seeds.from + 1;
  const size = Math.min(workers, games);
  const pool = new Tinypool({
    filename: new URL('worker.ts', import.meta.url).href,
    // Unlike a thread, a process knows its own CPU time, and can load TypeScript on Node 20.
    runtime: 'child_process',
    execArgv: ['--import', import.meta.resolve('tsx')],
    env: process.env as Record<string, string>,
    minThreads: size,
    maxThreads: size,
  });
  // The bar goes to stderr, and only if that is a terminal.
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new SingleBar({ format, clearOnComplete: true, etaBuffer: 100 }, Presets.shades_classic);
  bar.start(games, 0);
  try {
    const reports = split(match, Math.ceil(games / (size * BATCHES_PER_WORKER))).map(async (batch) => {
      const report: Report = await pool.run(batch);
      bar.increment(report.result.games);
      return report;
    });
    return mergeReports(await Promise.all(reports));
  } catch (error) {
    // An error crosses from a worker as a plain object.
    throw new Error(String(Object(error).message ?? error), { cause: error });
  } finally {
    bar.stop();
    await pool.destroy();
  }
}

function split(match: Match, games: number): Match[] {
  const batches: Match[] = [];
  for (let from = match.seeds.from; from <= match.seeds.to; from += games)
    batches.push({ ...match, seeds: { from, to: Math.min(from + games - 1, match.seeds.to) } });
  return batches;
}

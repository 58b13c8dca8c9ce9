// Splits matches among worker processes, and joins what they report.
import Tinypool from 'tinypool';
import type { Match } from './command.js';
import { mergeReports, type Report } from './report.js';

/** Many small batches keep every worker busy to the end, and the count moving. */
const BATCHES_PER_WORKER = 100;

/** One report for each match. */
export async function play(matches: readonly Match[], workers: number): Promise<Report[]> {
  const games = matches.reduce((total, { seeds }) => total + seeds.to - seeds.from + 1, 0);
  const size = Math.min(workers, games);
  const pool = new Tinypool({
    // The build puts the worker beside the command.
    filename: new URL('worker.js', import.meta.url).href,
    // Unlike a thread, a process knows its own CPU time, and can be given the loader that this one runs under.
    runtime: 'child_process',
    execArgv: process.execArgv,
    env: process.env as Record<string, string>,
    minThreads: size,
    maxThreads: size,
  });
  let played = 0;
  const playBatch = async (batch: Match): Promise<Report> => {
    const report: Report = await pool.run(batch);
    showProgress(`${(played += report.result.games)} of ${games} games`);
    return report;
  };
  try {
    const batchSize = Math.ceil(games / (size * BATCHES_PER_WORKER));
    const reports = await Promise.all(
      matches.map((match) => Promise.all(split(match, batchSize).map(playBatch))),
    );
    return reports.map(mergeReports);
  } catch (error) {
    // An error crosses from a worker as a plain object.
    throw new Error(String(Object(error).message ?? error), { cause: error });
  } finally {
    await pool.destroy();
    showProgress('');
  }
}

function split(match: Match, games: number): Match[] {
  const batches: Match[] = [];
  for (let from = match.seeds.from; from <= match.seeds.to; from += games)
    batches.push({ ...match, seeds: { from, to: Math.min(from + games - 1, match.seeds.to) } });
  return batches;
}

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.write(`\r${text}`);
  process.stderr.clearLine(1);
}
